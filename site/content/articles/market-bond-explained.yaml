type: market
date: 2026-08-03
title:
  zh: 一文读懂禾原转债
  en: The Heyuan convertible bond, explained
summary:
  zh: 可转债的价格同时受股价和利率影响。
  en: A convertible's price moves with both the share price and interest rates.
picInfo: /media/art/report.svg
body:
  zh: |
    禾原转债每张面值 100 元。持有人可以按年收取利息、到期收回本金，也可以在转股期内按约定价格换成公司股票。

    股价高于转股价时，转债大体随股价涨跌；股价较低时，它更像一张普通债券。公司派息后，转股价会相应下调。本文所述证券为虚构示例。
  en: |
    Each bond has a face value of 100 yuan. A holder may collect yearly interest and be repaid at maturity, or exchange the bond for shares at a set price during the conversion period.

    When the shares stand above the conversion price, the bond broadly follows them; when they are low, it behaves more like ordinary debt. The conversion price is lowered after each dividend. The security described here is a fictional sample.
