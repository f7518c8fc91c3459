title:
  zh: 商业道德
  en: Business ethics
lead:
  zh: 规则要简单到人人记得住，流程要设计得让人没有机会犯错。
  en: Rules should be simple enough to remember, and processes should leave little room for temptation.
blocks:
  - type: figures
    items:
      - value: '100'
        unit: '%'
        label:
          zh: 采购、销售岗位完成年度利益申报
          en: Of buyers and sellers declared their interests in 2025
      - value: 2,860
        unit:
          zh: 家
          en: suppliers
        label:
          zh: 签署廉洁协议的供应商
          en: Have signed our integrity agreement
      - value: '3'
        unit:
          zh: 年
          en: years
        label:
          zh: 敏感岗位最长任期，到期轮岗
          en: At most in a sensitive post before moving on
  - type: feature
    title:
      zh: 礼品与招待的界线
      en: Where the line is on gifts
    image: /media/art/no-gifts.svg
    paragraphs:
      - zh: 收礼没有“金额不大就可以”的例外。对外招待须事先审批，每人每餐不超过 200 元；招标期间不得与投标方有任何私下往来。
        en: No gift is small enough to accept. Entertaining others needs approval beforehand and is limited to 200 yuan a head. During a tender, there may be no private contact with a bidder.
    points:
      - zh: 不向公职人员赠送财物，不支付任何形式的疏通费
        en: We give nothing to officials, and pay nobody to speed things up
      - zh: 不通过代理商、顾问或捐赠做自己不能做的事
        en: We do not use agents, advisers or donations to do what we may not
      - zh: 关联交易由独立董事事先审议，关联董事回避表决
        en: Independent directors review related-party deals first, and interested directors do not vote
  - type: faq
    title:
      zh: 遇到这些情况怎么办
      en: What would you do?
    items:
      - title:
          zh: 供应商寄来一箱水果
          en: A supplier sends a box of fruit
        text:
          zh: 退回。无法退回的，三个工作日内登记上交，由公司致函说明。
          en: Send it back. If you cannot, hand it in within three working days, and the company will write to explain.
      - title:
          zh: 亲戚想参加公司的招标
          en: A relative wants to bid for a contract
        text:
          zh: 可以参加，但您必须事先申报，并退出这次采购的所有环节。
          en: They may, but you must declare it first and take no part in the purchase.
      - title:
          zh: 同行提议一起稳住价格
          en: A competitor suggests holding prices together
        text:
          zh: 当场拒绝、离开，并在当天报告法务。我们不与竞争者讨论价格和出栏计划。
          en: Refuse, leave and tell the legal team that day. We do not discuss prices or sales plans with competitors.
      - title:
          zh: 朋友打听下个月的业绩
          en: A friend asks about next month’s results
        text:
          zh: 不能透露，也不能据此买卖或建议他人买卖公司证券。
          en: Say nothing, and neither trade on what you know nor advise anyone else to.
  - type: table
    title:
      zh: 合规数据
      en: Compliance in figures
    columns:
      - zh: 指标
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 完成道德培训的员工
          en: Staff trained in ethics
        - 91%
        - 96%
        - 99%
      - - zh: 申报的利益冲突（项）
          en: Conflicts declared
        - '118'
        - '143'
        - '162'
      - - zh: 接受廉洁审计的子公司
          en: Subsidiaries audited
        - 33%
        - 42%
        - 50%
      - - zh: 查实的违规（件）
          en: Proven violations
        - '41'
        - '44'
        - '47'
      - - zh: 垄断或不正当竞争处罚
          en: Competition penalties
        - '0'
        - '0'
        - '0'
      - - zh: 客户信息泄露事件
          en: Leaks of customer data
        - '1'
        - '0'
        - '0'
    note:
      zh: 涵盖公司及全部子公司。2023 年的事件是一份含 212 名客户电话的表格被误发，已逐一告知。
      en: Covers the company and all subsidiaries. In 2023 a sheet of 212 customers’ phone numbers was sent to the wrong address, and each of them was told.
  - type: text
    title:
      zh: 责任与目标
      en: Accountability and aims
    paragraphs:
      - zh: 董事会审计委员会每季度听取一次合规报告，其中一段时间没有经营层在场。审计监察部有 38 名专职人员，每家子公司至少三年接受一次廉洁审计。查实的案件三年来略有增加，同期举报量增加得更快；我们不给案件数量设下降指标，以免有人压下不报。
        en: The audit committee hears a compliance report each quarter, partly without management in the room. The audit and inspection office has 38 staff, and audits each subsidiary at least every three years. Proven cases have risen a little, and reports faster. We set no target for fewer cases, because it would tempt people to bury them.
  - type: downloads
    title:
      zh: 相关制度
      en: The policies
    items:
      - title:
          zh: 反腐败与商业道德政策
          en: Anti-corruption and business ethics policy
        text:
          zh: 适用于全体员工和董事。
          en: Applies to every employee and director.
        file:
          zh: /media/files/policy-anti-corruption.pdf
          en: /media/files/policy-anti-corruption-en.pdf
      - title:
          zh: 举报人保护制度
          en: Protection of people who report misconduct
        text:
          zh: 谁能看到举报，如何防止报复。
          en: Who may see a report, and how retaliation is prevented.
        file:
          zh: /media/files/policy-whistleblowers.pdf
          en: /media/files/policy-whistleblowers-en.pdf
