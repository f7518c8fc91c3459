title:
  zh: 投资者问答
  en: Investor Q&A
lead:
  zh: 投资者最常问的问题，以及管理层最近一次的当面回答。
  en: What investors ask most often, and how management answered at the latest meeting.
blocks:
  - type: faq
    title:
      zh: 常问的问题
      en: Asked most often
    items:
      - title:
          zh: 公司靠什么赚钱？
          en: How does the company make money?
        text:
          zh: 主要靠猪价与养殖成本之间的差额。按 2025 年的销量计算，每公斤差额变动 0.1 元，全年利润约变动 1.4 亿元。屠宰、饲料和种猪业务的利润目前都还不大。
          en: Mostly from the gap between the pig price and our cost. At 2025 volumes, 0.1 yuan a kilogram moves a year’s profit by about 140 million yuan. Meat, feed and breeding stock earn little so far.
      - title:
          zh: 公司怎样判断明年的猪价？
          en: Where do you think pig prices are going?
        text:
          zh: 我们不预测猪价，也不发布盈利预测。预算按低谷价格编制，生猪按计划均衡出栏。每月的销量和均价在次月 10 日前公布。
          en: We forecast neither prices nor profit. We budget at trough prices and sell to a steady schedule. Each month’s sales and average price are published by the 10th of the next.
      - title:
          zh: 可转债转股会摊薄多少？
          en: How much would the bond dilute me?
        text:
          zh: 按每股 22.00 元的转股价，全部转股将新增约 9,091 万股，相当于现有股本的 5.8%，同时减少 20 亿元负债。
          en: At 22.00 yuan a share, full conversion would add about 90.91 million shares, or 5.8% of those in issue, and remove 2,000 million yuan of debt.
      - title:
          zh: 亏损的年份还分红吗？
          en: Would you pay a dividend after a loss?
        text:
          zh: 分红政策只对盈利年度作出承诺。亏损年度会优先保证饲料款、工资和还本付息。
          en: Our policy makes a promise only for profitable years. After a loss, feed, wages and lenders come first.
      - title:
          zh: 机构能比个人先知道消息吗？
          en: Do institutions hear things first?
        text:
          zh: 不能。任何交流都只谈已经公开的信息。如果不慎说出了未公开的重大信息，公司会在下一个交易日开市前公告。
          en: No. Every meeting keeps to what is already public. If something material slipped out, we would announce it before the market next opened.
  - type: live
    source: latestSurvey
  - type: callout
    text:
      zh: 想当面提问，或查看更早的记录？
      en: Would you like to ask in person, or read earlier records?
    label:
      zh: 日历与预约
      en: Calendar and booking
    to: /securities/surveyList
