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
  - type: faq
    title:
      zh: 遇到这些情况怎么办
      en: What would you do?
    items:
      - title:
          zh: 供应商寄来一箱水果
          en: A supplier sends a box of fruit
        text:
          zh: 退回。无法退回的，三天内登记上交，由公司致函说明。
          en: Send it back. If you cannot, hand it in within three days, and the company will write to explain.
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
        file: /media/files/policy-anti-corruption.pdf
      - title:
          zh: 举报人保护制度
          en: Protection of people who report misconduct
        text:
          zh: 谁能看到举报，如何防止报复。
          en: Who may see a report, and how retaliation is prevented.
        file: /media/files/policy-whistleblowers.pdf
