# A sample document. sources/README.md explains how it is written and printed.
period: 2026-11
reference:
  zh: 公告编号 2026-046
  en: Announcement 2026-046
body:
  zh: |
    # 当月销售情况
    - 2026 年 11 月，公司销售生猪 <pigsSold>头，环比<pigsSold change>。1 至 11 月累计销售 <pigsSoldToDate>头。
    - 商品猪均价为每公斤 <hogPrice> 元，环比<hogPrice change>。气温下降后腌腊需求启动，大体重猪更受欢迎。
    - 销量包括商品猪、仔猪和种猪，也包括送入自有屠宰厂的生猪。

    # 今年各月数据
    @monthlySales

    # 风险提示
    - 以上数据未经审计，可能与定期报告存在差异。
    - 生猪价格波动可能对业绩产生重大影响，单月数据不代表全年趋势。
  en: |
    # Sales in the month
    - We sold <pigsSold> pigs in November 2026, <pigsSold change> on October. That makes <pigsSoldToDate> since January.
    - Market hogs averaged <hogPrice> yuan a kilogram, <hogPrice change>. Cold weather started the curing season, and heavier pigs were in demand.
    - Sales count market hogs, piglets and breeding stock, and include pigs sent to our own plants.

    # The year by month
    @monthlySales

    # Risks
    - These figures are unaudited, and may differ from those in our periodic reports.
    - Swings in pig prices may greatly affect results. One month is no guide to the year.
