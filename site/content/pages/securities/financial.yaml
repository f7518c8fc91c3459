title:
  zh: 财务数据
  en: Financial results
lead:
  zh: 养猪是周期性行业，只看一年容易看错。这里并排列出最近五年的主要数据。
  en: Pig farming runs in cycles, and any one year can mislead. Here are the last five, side by side.
blocks:
  - type: downloads
    title:
      zh: 最新定期报告
      en: Latest reports
    items:
      - title:
          zh: 2025 年年度报告
          en: Annual report 2025
        text:
          zh: 五年主要数据、经营回顾、分部业绩、财务状况、分红方案、股东与风险。
          en: Five-year figures, business review, segments, financial position, dividend plan, shareholders and risks.
        file:
          zh: /media/files/annual-results-2025.pdf
          en: /media/files/annual-results-2025-en.pdf
      - title:
          zh: 2026 年第三季度经营情况
          en: Results for the third quarter of 2026
        text:
          zh: 前九个月的收入、利润、销量与成本，未经审计。
          en: Revenue, profit, sales and costs for the first nine months, unaudited.
        file:
          zh: /media/files/third-quarter-2026.pdf
          en: /media/files/third-quarter-2026-en.pdf
  - type: live
    title:
      zh: 主要财务指标
      en: Key figures
    source: finance
    note:
      zh: 以上为示例数据，不构成投资建议。
      en: These are sample figures and not investment advice.
  - type: table
    title:
      zh: 各项业务的收入
      en: Revenue by segment
    columns:
      - zh: 业务（亿元）
        en: Segment (million yuan)
      - 2025
      - 2024
    rows:
      - - zh: 生猪养殖
          en: Pig farming
        - zh: 133.9
          en: 13,390
        - zh: 128.0
          en: 12,800
      - - zh: 屠宰肉食
          en: Slaughter and meat
        - zh: 90.2
          en: 9,020
        - zh: 76.3
          en: 7,630
      - - zh: 饲料
          en: Feed
        - zh: 33.6
          en: 3,360
        - zh: 31.0
          en: 3,100
      - - zh: 种猪与精液
          en: Breeding stock and semen
        - zh: 4.2
          en: 420
        - zh: 3.8
          en: 380
      - - zh: 工程及其他
          en: Engineering and other
        - zh: 6.5
          en: 650
        - zh: 5.6
          en: 560
      - - zh: 合计
          en: Total
        - zh: 268.4
          en: 26,840
        - zh: 244.7
          en: 24,470
    note:
      zh: 只计对外销售。送入自有工厂的猪，在猪肉售出时计入屠宰肉食。
      en: Sales to outside customers only. A pig sent to our own plant counts under slaughter and meat when its pork is sold.
  - type: chart
    title:
      zh: 利润来自价格与成本之差
      en: Profit is the gap between price and cost
    intro:
      zh: 猪价由市场决定，成本由我们决定。五年里成本每年都在下降，所以 2023 年价格跌到谷底时，公司仍有盈利。
      en: The market sets the price, and we set the cost. Ours has fallen in each of these years, which is why we still made a profit when prices bottomed in 2023.
    kind: line
    unit:
      zh: 元/公斤
      en: Yuan a kilogram
    labels:
      - 2021
      - 2022
      - 2023
      - 2024
      - 2025
    series:
      - name:
          zh: 商品猪均价
          en: Average hog price
        values:
          - 16.1
          - 16.3
          - 14.3
          - 14.9
          - 14.9
      - name:
          zh: 养殖完全成本
          en: Full cost of production
        values:
          - 14.5
          - 14.4
          - 13.9
          - 13.5
          - 13.3
  - type: faq
    title:
      zh: 怎样读这些数字
      en: How to read these figures
    items:
      - title:
          zh: 完全成本包含什么？
          en: What is in the full cost?
        text:
          zh: 饲料、人工、折旧、防疫，以及分摊的管理和财务费用，死淘损失也摊入售出的猪。各家公司的口径不同，比较之前请先核对。
          en: Feed, labour, depreciation, health care and a share of overheads and interest. The cost of pigs that die is borne by those sold. Companies define it differently, so check before you compare.
      - title:
          zh: 每股收益是多少？
          en: What are the earnings per share?
        text:
          zh: 2025 年每股收益 1.52 元，上年为 1.23 元；年末每股净资产 11.92 元。五年的数据见年度报告。
          en: They were 1.52 yuan in 2025, up from 1.23. Equity per share ended the year at 11.92 yuan. The annual report gives all five years.
      - title:
          zh: 为什么要看五年平均？
          en: Why five-year averages?
        text:
          zh: 一轮猪周期大约四年。只看高点会高估公司的盈利能力，只看低点又会低估。上面的两个平均值，是各年比率的简单平均。
          en: A pig cycle lasts about four years. A peak overstates what the company can earn, and a trough understates it. The two averages above are simple means of the yearly ratios.
      - title:
          zh: 在养的猪怎样入账？
          en: How are live pigs valued?
        text:
          zh: 育肥猪计入存货，种猪计入生产性生物资产，都按成本计量。猪价上涨不会提前变成利润；预计售价低于成本时，则要计提减值。
          en: Growing pigs are inventory and breeding pigs are long-term assets, both at cost. A rising price is not booked as profit in advance, but pigs are written down when they are expected to sell below cost.
      - title:
          zh: 负债水平是否安全？
          en: Is the debt safe?
        text:
          zh: 2025 年末有息负债 124 亿元，货币资金 52 亿元。董事会规定资产负债率不超过 60%，并保有可覆盖六个月支出的现金和授信。
          en: At the end of 2025 we had borrowings of 12,400 million yuan and cash of 5,200 million. The board caps liabilities at 60% of assets, and we keep cash and credit lines for six months of spending.
  - type: callout
    text:
      zh: 历年分红、股东结构和可转债条款，都在投资者关系页面。
      en: Past dividends, our shareholders and the terms of the bond are on the investor relations page.
    label:
      zh: 股票与分红
      en: Shares and dividends
    to: /securities
