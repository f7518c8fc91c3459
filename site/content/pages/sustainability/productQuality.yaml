title:
  zh: 产品责任
  en: Product responsibility
lead:
  zh: 肉卖出去以后，我们的责任还没有结束：标签要真实，投诉有人管，出了问题追得回。
  en: Our duty does not end at the sale. Labels must be true, complaints answered, and any product traceable and recallable.
blocks:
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
