title:
  zh: 市场资讯
  en: Market news
lead:
  zh: 猪价和粮价决定了我们大部分的利润。这里说明它们最近怎么变、为什么变。
  en: The prices of pigs and grain decide most of our profit. Here is how they have been moving, and why.
blocks:
  - type: live
    title:
      zh: 最新解读
      en: Latest commentary
    source: marketNews
  - type: chart
    title:
      zh: 养一头猪的钱花在哪里
      en: Where the cost of a pig goes
    kind: donut
    unit:
      zh: 占完全成本（%）
      en: Share of full cost (%)
    labels:
      - zh: 饲料
        en: Feed
      - zh: 人工
        en: Labour
      - zh: 折旧
        en: Depreciation
      - zh: 防疫与兽药
        en: Health
      - zh: 能源及其他
        en: Energy and other
    series:
      - name:
          zh: 占比
          en: Share
        values:
          - 60
          - 12
          - 10
          - 6
          - 12
