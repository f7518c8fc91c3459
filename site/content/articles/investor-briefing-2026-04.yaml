type: survey
date: 2026-04-24
title:
  zh: 2025 年度业绩说明会纪要
  en: Record of the 2025 annual results briefing
summary:
  zh: 全年营业收入 268.4 亿元，净利润 23.7 亿元。
  en: Revenue for the year was 26.84 billion yuan and net profit 2.37 billion.
picInfo: /media/art/report.svg
body:
  zh: |
    ## 利润增长来自哪里？

    来自销量增加和成本下降，全年生猪均价与上年基本持平。

    ## 现金将如何使用？

    先降低负债，再用于分红和老场改造。养猪是周期性行业，我们希望在下一个低谷到来前留足余地。
  en: |
    ## Where did the growth in profit come from?

    From selling more pigs at a lower cost. The average pig price was about the same as the year before.

    ## How will the cash be used?

    First to pay down debt, then for dividends and refits. Pig farming is cyclical, and we want room to spare before the next trough.
