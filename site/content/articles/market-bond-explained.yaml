type: market
date: 2026-08-03
title:
  zh: 一文读懂禾原转债
  en: The Heyuan convertible bond, explained
summary:
  zh: 可转债的价格同时受股价和利率影响。
  en: A convertible's price moves with both the share price and interest rates.
picInfo: /media/art/bond.svg
body:
  zh: |
    禾原转债每张面值 100 元。持有人可以按年收取利息、到期收回本金，也可以在转股期内按约定价格换成公司股票。

    股价高于转股价时，转债大体随股价涨跌；股价较低时，它更像一张普通债券。公司派息后，转股价会相应下调。本文所述证券为虚构示例。

    ## 算一算转股价值

    现行转股价为每股 22.00 元，一张转债可以换约 4.55 股。假设股价为 25 元，换得的股票值 113.64 元，这就是转股价值。转债的市价通常比它高，高出的部分叫转股溢价。

    ## 需要留意的风险

    - 有溢价时转股，会立即损失溢价，不如直接卖出转债。
    - 买入价高于面值的，持有到期可能亏损。
    - 票面利率不高，第三年为 1.00%，最后一年为 2.00%。转债于 2029 年 8 月 19 日到期。
  en: |
    Each bond has a face value of 100 yuan. A holder may collect yearly interest and be repaid at maturity, or exchange the bond for shares at a set price during the conversion period.

    When the shares stand above the conversion price, the bond broadly follows them; when they are low, it behaves more like ordinary debt. The conversion price is lowered after each dividend. The security described here is a fictional sample.

    ## Working out the conversion value

    The conversion price is now 22.00 yuan, so one bond buys about 4.55 shares. With the shares at 25 yuan, those are worth 113.64 yuan, which is the conversion value. The bond usually trades above it, and the difference is the premium.

    ## Risks to keep in mind

    - Converting while there is a premium throws it away. Selling the bond would bring more.
    - If you pay more than face value, holding to maturity may lose money.
    - The coupon is low: 1.00% in the third year and 2.00% in the last. The bond matures on 19 August 2029.
