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
  - type: text
    title:
      zh: 证书之外
      en: Beyond the certificates
    paragraphs:
      - zh: 2025 年，我们接受了 61 次外部审核，其中 23 次事先没有通知。审核共提出 148 项改进意见，全部在约定期限内整改完毕。采购方可以向销售窗口索取证书副本和最近一次审核的摘要。
        en: In 2025 we had 61 outside audits, 23 of them unannounced. They raised 148 points, all of which were put right by the agreed date. Buyers can ask our sales team for copies of certificates and a summary of the latest audit.
