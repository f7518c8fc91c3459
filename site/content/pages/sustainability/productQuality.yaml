title:
  zh: 召回与客户责任
  en: Recalls and customer care
lead:
  zh: 肉卖出去以后，我们的责任还没有结束：标签要真实，投诉有人管，出了问题追得回。
  en: Our duty does not end at the sale. Labels must be true, complaints answered, and any product traceable and recallable.
blocks:
  - type: table
    title:
      zh: 产品责任数据
      en: Our record
    columns:
      - zh: 指标
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 产品召回（次）
          en: Recalls
        - '0'
        - '0'
        - '0'
      - - zh: 监管抽检（批）
          en: Batches tested by regulators
        - '860'
        - 1,040
        - 1,215
      - - zh: 其中不合格（批）
          en: Of which failed
        - '0'
        - '0'
        - '0'
      - - zh: 每千吨产品投诉（件）
          en: Complaints per 1,000 tonnes
        - '4.6'
        - '3.9'
        - '3.2'
      - - zh: 24 小时内答复
          en: Answered within 24 hours
        - 93%
        - 97%
        - 99%
      - - zh: 标签或广告处罚（次）
          en: Penalties for labels or advertising
        - '0'
        - '0'
        - '0'
    note:
      zh: 涵盖四座屠宰厂的全部产品，由食品安全总监负责。目标是到 2030 年每千吨投诉少于两件。
      en: Covers everything from our four plants. The director of food safety answers for it, and aims for under two complaints per 1,000 tonnes by 2030.
  - type: table
    title:
      zh: 什么情况下召回
      en: When we would recall
    columns:
      - zh: 级别
        en: Level
      - zh: 情形
        en: If
      - zh: 行动
        en: We
    rows:
      - - zh: 一级
          en: '1'
        - zh: 可能严重损害健康
          en: It could do serious harm
        - zh: 立即停售，24 小时内公告并报告监管部门
          en: Stop sales at once, and tell the public and regulator within 24 hours
      - - zh: 二级
          en: '2'
        - zh: 可能引起一般不适
          en: It could cause mild illness
        - zh: 立即停售，48 小时内公告
          en: Stop sales at once, and give notice within 48 hours
      - - zh: 三级
          en: '3'
        - zh: 标签有误，不影响健康
          en: The label is wrong but harmless
        - zh: 72 小时内下架并更正
          en: Withdraw and correct it within 72 hours
    note:
      zh: 食品安全总监可以单独决定召回，不需要总裁批准。
      en: The director of food safety can order a recall without the chief executive’s consent.
  - type: timeline
    title:
      zh: 一次召回演练的四个小时
      en: Four hours of a recall drill
    intro:
      zh: 每年两次，不事先通知。以下是 2025 年 11 月那一次的记录。
      en: We hold two a year, without warning. This is the log from November 2025.
    items:
      - when: 09:00
        title:
          zh: 抽中一盒五花肉
          en: A pack of belly is picked
        text:
          zh: 审核员在门店随机取样，假定它不合格。
          en: An auditor takes one from a shop shelf and declares it faulty.
      - when: 09:18
        title:
          zh: 向上追到源头
          en: Traced back
        text:
          zh: 查明屠宰批次、猪舍，以及这批猪吃过的每一批饲料。
          en: We have its slaughter batch, its barn and every batch of feed those pigs ate.
      - when: 10:05
        title:
          zh: 向下查清去向
          en: Traced forward
        text:
          zh: 同批 6.4 吨产品分布在 112 家门店，收银系统随即锁定。
          en: The batch’s 6.4 tonnes are in 112 shops, whose tills now refuse it.
      - when: 12:50
        title:
          zh: 数量核对完毕
          en: All accounted for
        text:
          zh: 库存与已售数量全部对上。两家门店的联系人已过期，当天更正。
          en: Stock and sales tally. Two shops’ contact details were out of date, and were corrected that day.
  - type: chart
    title:
      zh: 2025 年顾客投诉什么
      en: What customers complained of in 2025
    kind: donut
    unit:
      zh: 占投诉的比例（%）
      en: Share of complaints (%)
    labels:
      - zh: 包装漏气
        en: Leaking packs
      - zh: 肥瘦不符
        en: Too fat or too lean
      - zh: 送货迟到
        en: Late delivery
      - zh: 碎骨
        en: Bone fragments
      - zh: 其他
        en: Other
    series:
      - name:
          zh: 占比
          en: Share
        values:
          - 36
          - 27
          - 19
          - 11
          - 7
  - type: feature
    title:
      zh: 投诉带来的改动
      en: What complaints have changed
    image: /media/art/packing-line.svg
    paragraphs:
      - zh: 漏气多数是排骨的断口刺破了封膜。我们加深了托盒，并在包装线末端逐盒检漏，此类投诉在 2026 年上半年减少了一半。针对肥瘦不符，五花肉现在分为偏瘦和偏肥两种，标签上直接写明。
        en: Most leaks came from cut ribs piercing the film. We deepened the tray and now test every pack at the end of the line, which halved those complaints in the first half of 2026. Belly now comes as leaner or fatter, and the label says which.
  - type: facts
    title:
      zh: 对消费者的承诺
      en: Our promises to shoppers
    items:
      - title:
          zh: 标签
          en: Labels
        text:
          zh: 标明屠宰日期，而不只是包装日期；解冻过的肉不当鲜肉卖。
          en: We print the slaughter date as well as the packing date, and never sell thawed pork as fresh.
      - title:
          zh: 投诉
          en: Complaints
        text:
          zh: 24 小时内答复，先退款，再调查：care@example.com
          en: 'Answered within 24 hours, with the refund before the inquiry: care@example.com'
      - title:
          zh: 隐私
          en: Privacy
        text:
          zh: 扫码溯源不需要注册，也不索取手机号。
          en: Scanning a trace code needs no account and no phone number.
