# A sample document. sources/README.md explains how it is written and printed.
period: 2025
reference:
  zh: 公告编号 2026-024
  en: Announcement 2026-024
body:
  zh: |
    @dividendPlan

    # 分派方案
    - 本方案已经 2026 年 5 月 18 日召开的年度股东会通过，与年度报告中的方案一致。
    - 以总股本 <shares>股为基数，每 10 股派发现金红利 <dividendPerTen> 元（含税），合计 <dividendTotal>元，占 <period> 年净利润的 <payoutRatio>%。
    - 本次不送红股，不以公积金转增股本。

    # 日期与方式
    - 股权登记日为 2026 年 6 月 17 日，除息日和红利发放日为 6 月 18 日。
    - 红利付给登记日收市后登记在册的全体股东，经证券公司划入资金账户，无须申请。
    - 应缴税款因股东类别和持股期限而异，请向开户的证券公司查询。

    # 转股价调整
    - 自除息日起，禾原转债的转股价由每股 <conversionPrice> 元调整为 <conversionPrice 2026> 元。

    # 咨询方式
    - 电话 400-000-0008，邮箱 ir@example.com。公司不会以发放红利为由索要密码或验证码。
  en: |
    @dividendPlan

    # The dividend
    - The annual general meeting approved it on 18 May 2026, as proposed in the annual report.
    - We will pay <dividendPerTen> yuan before tax on every ten shares. On <shares> shares the total is <dividendTotal> yuan, or <payoutRatio>% of the net profit for <period>.
    - No bonus shares will be issued.

    # Dates and payment
    - The record date is 17 June 2026. The shares go ex-dividend, and payment is made, on 18 June.
    - Everyone on the register at the close of the record date is paid through their broker. There is no need to apply.
    - Tax depends on the kind of holder and how long the shares were held. Your broker can tell you more.

    # The conversion price
    - From the ex-dividend date, the bond's conversion price changes from <conversionPrice> to <conversionPrice 2026> yuan a share.

    # Questions
    - Call 400-000-0008 or write to ir@example.com. We never ask for a password or a code in order to pay a dividend.
