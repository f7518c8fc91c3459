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
      zh: 2026 年各月商品猪均价
      en: Our hog price in 2026, by month
    kind: line
    unit:
      zh: 元/公斤
      en: Yuan a kilogram
    labels:
      - zh: 1月
        en: Jan
      - zh: 2月
        en: Feb
      - zh: 3月
        en: Mar
      - zh: 4月
        en: Apr
      - zh: 5月
        en: May
      - zh: 6月
        en: Jun
      - zh: 7月
        en: Jul
      - zh: 8月
        en: Aug
      - zh: 9月
        en: Sep
      - zh: 10月
        en: Oct
      - zh: 11月
        en: Nov
    series:
      - name:
          zh: 商品猪均价
          en: Average hog price
        values:
          - 14.9
          - 14.5
          - 14.3
          - 14.4
          - 14.5
          - 14.8
          - 15.1
          - 15.0
          - 14.8
          - 14.6
          - 15.1
    note:
      zh: 春节过后通常是淡季，入冬后的腌腊需求则会推高价格。
      en: Demand is usually slack after the Spring Festival, and winter curing lifts it again.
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
  - type: table
    title:
      zh: 值得留意的四个指标
      en: Four signs worth watching
    columns:
      - zh: 指标
        en: Sign
      - zh: 说明什么
        en: What it tells you
      - zh: 大约领先
        en: Lead time
    rows:
      - - zh: 能繁母猪存栏
          en: Breeding sows
        - zh: 母猪增加，日后的供应就会增加。还要同时看每头母猪提供的仔猪数。
          en: More sows mean more pork later. Watch piglets per sow as well.
        - zh: 十个月
          en: Ten months
      - - zh: 仔猪价格
          en: Piglet prices
        - zh: 反映养殖户对半年后行情的预期，涨得太快往往意味着补栏过热。
          en: They show what farmers expect in half a year. A sharp rise often means too many are restocking.
        - zh: 六个月
          en: Six months
      - - zh: 玉米到厂价
          en: Delivered maize
        - zh: 饲料约占成本的六成，粮价的变化要等这批猪出栏才体现出来。
          en: Feed is three fifths of our cost, and a change shows only when those pigs are sold.
        - zh: 三到四个月
          en: Three or four months
      - - zh: 出栏体重
          en: Weight at sale
        - zh: 体重持续上升，说明有人压栏等涨价，这些猪迟早要上市。
          en: Rising weights mean pigs are being held back, and they must come to market in the end.
        - zh: 一到两个月
          en: A month or two
    note:
      zh: 这些是行业的一般规律，疫病和政策都可能使它们失效，不构成投资建议。
      en: These are rules of thumb that disease or policy can upset, and not investment advice.
  - type: downloads
    title:
      zh: 最新销售简报
      en: Latest sales update
    items:
      - title:
          zh: 2026 年 11 月生猪销售简报
          en: Pig sales in November 2026
        text:
          zh: 当月和今年各月的销量与均价。
          en: Sales and average prices for the month, and for each month this year.
        file:
          zh: /media/files/sales-2026-11.pdf
          en: /media/files/sales-2026-11-en.pdf
