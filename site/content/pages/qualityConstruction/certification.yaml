title:
  zh: 体系认证
  en: Certification
lead:
  zh: 自己说好不算数。我们每年请外部机构来审核，也欢迎客户随时来查。
  en: Our own word is not enough. Outside auditors come every year, and customers may inspect us at any time.
blocks:
  - type: live
    title:
      zh: 已取得的认证
      en: What we are certified for
    source: certifications
  - type: table
    title:
      zh: 证书状态
      en: Status of each certificate
    columns:
      - zh: 认证
        en: Certificate
      - zh: 覆盖
        en: Covers
      - zh: 最近一次审核
        en: Last audited
    rows:
      - - zh: 质量管理体系
          en: Quality management
        - zh: 14 座饲料厂、4 座屠宰厂
          en: 14 mills and 4 plants
        - 2026-09
      - - zh: 良好农业规范
          en: Good agricultural practice
        - zh: 186 座猪场中的 171 座
          en: 171 of 186 farms
        - 2026-06
      - - zh: 实验室能力认可
          en: Laboratory accreditation
        - zh: 126 个检测项目
          en: 126 tests
        - 2026-03
      - - zh: 危害分析与关键控制点
          en: Hazard analysis
        - zh: 4 座屠宰厂
          en: 4 plants
        - 2026-11
      - - zh: 环境管理体系
          en: Environmental management
        - zh: 全部生产场所
          en: Every production site
        - 2026-08
      - - zh: 冷链物流服务
          en: Cold-chain service
        - zh: 310 辆冷藏车
          en: 310 trucks
        - 2026-05
    note:
      zh: 以上证书均在有效期内。其余 15 座猪场正在改造，完工后申请审核。
      en: All are in force. The other 15 farms are being refitted, and will be audited afterwards.
  - type: text
    title:
      zh: 证书之外
      en: Beyond the certificates
    paragraphs:
      - zh: 2025 年，我们接受了 61 次外部审核，其中 23 次事先没有通知。审核共提出 148 项改进意见，全部在约定期限内整改完毕。采购方可以向销售窗口索取证书副本和最近一次审核的摘要。
        en: In 2025 we had 61 outside audits, 23 of them unannounced. They raised 148 points, all of which were put right by the agreed date. Buyers can ask our sales team for copies of certificates and a summary of the latest audit.
  - type: faq
    title:
      zh: 客户验厂
      en: Auditing us yourself
    items:
      - title:
          zh: 怎样安排验厂？
          en: How do I arrange an audit?
        text:
          zh: 发邮件到 pork@example.com，写明工厂和审核范围。已签约的客户可以不预先通知，凭授权书和健康证明进入屠宰厂；猪场需要先隔离 48 小时，也可以通过实时视频审核。
          en: Write to pork@example.com with the plant and scope. Customers under contract may arrive at a plant unannounced, with a letter of authority and a health certificate. Farms need 48 hours’ quarantine, or can be audited by live video.
      - title:
          zh: 可以查看哪些记录？
          en: Which records may I see?
        text:
          zh: 与您所购产品有关的检验、温度、清洗消毒和用药记录都可以查看，也可以当场任选一个批次做追溯测试。
          en: All test, temperature, cleaning and medicine records for what you buy. You may also pick any batch and have us trace it on the spot.
