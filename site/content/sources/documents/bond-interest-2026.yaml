# A sample document. sources/README.md explains how it is written and printed.
period: 2026
reference:
  zh: 公告编号 2026-031
  en: Announcement 2026-031
body:
  zh: |
    # 本次付息
    - 本次支付禾原转债第三年的利息，计息期间为 2025 年 8 月 20 日至 2026 年 8 月 19 日。
    - 票面利率为 <couponRate>%，每张面值 <bondFaceValue> 元的转债派发利息 <bondInterest> 元（含税）。按 <bonds>张计算，合计 <bondInterestTotal>元。
    - 债权登记日为 8 月 19 日，除息日和付息日为 8 月 20 日。

    # 付息对象与方式
    - 利息付给登记日收市后登记在册的持有人。登记日及之前已转股的债券不享有本期利息。
    - 利息经登记结算机构划入持有人的资金账户，无须申请。应缴税款按规定代扣或由持有人自行申报。

    # 债券概况
    - 禾原转债余额 <bondPrincipal>元，2029 年 8 月 19 日到期，现行转股价为每股 <conversionPrice> 元。
    - 此后三年的票面利率依次为 <couponRate 2027>%、<couponRate 2028>% 和 <couponRate 2029>%。
    @bondYears
    咨询电话 400-000-0008，邮箱 ir@example.com。
  en: |
    # This payment
    - This is the bond's third year of interest, for 20 August 2025 to 19 August 2026.
    - The coupon is <couponRate>%, so each <bondFaceValue>-yuan bond pays <bondInterest> yuan before tax. On <bonds> bonds, the total is <bondInterestTotal> yuan.
    - The record date is 19 August. The bond goes ex-interest, and payment is made, on 20 August.

    # Who is paid, and how
    - Interest goes to those on the register at the close of the record date. Bonds converted on or before that day earn none for the period.
    - The clearing house credits each holder's account, and there is no need to apply. Tax is withheld, or declared by the holder, as the rules require.

    # The bond
    - There is <bondPrincipal> yuan outstanding, due on 19 August 2029. The conversion price is now <conversionPrice> yuan a share.
    - The next three coupons are <couponRate 2027>%, <couponRate 2028>% and <couponRate 2029>%.
    @bondYears
    For help, call 400-000-0008 or write to ir@example.com.
