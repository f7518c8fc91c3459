type: market
date: 2026-12-07
title:
  zh: 11 月生猪市场回顾：腌腊需求带动价格回升
  en: "November's pig market: curing season lifts prices"
summary:
  zh: 公司商品猪销售均价为每公斤 15.1 元，比 10 月上涨 3.4%。
  en: Our market hogs averaged 15.1 yuan a kilogram, up 3.4% on October.
picInfo: /media/art/cured-pork.svg
body:
  zh: |
    随着气温下降，南方腌制腊肉、灌制香肠的需求启动，大体重猪更受欢迎。公司 11 月商品猪销售均价为每公斤 15.1 元，10 月为 14.6 元。

    公司按计划均衡出栏，不压栏赌价。以上为示例数据，不构成投资建议。

    ## 销量

    11 月销售生猪 121 万头，10 月为 118 万头，今年累计 1,249 万头。11 月的均价与 7 月并列全年最高，比 3 月的低点高 0.8 元。

    ## 接下来看什么

    腌腊需求通常在冬至前后达到高峰，春节以后回落。秋季压栏的大猪如果集中上市，旺季的价格也可能下跌。我们会留意行业的出栏体重，以及大猪与标准体重猪之间的价差：价差收窄，往往说明大猪已经不缺了。
  en: |
    Colder weather started the season for cured pork and sausage in the south, and heavier pigs were in demand. Our market hogs averaged 15.1 yuan a kilogram in November against 14.6 in October.

    We sell to a steady schedule and do not hold pigs back to bet on prices. These are sample figures and not investment advice.

    ## Sales

    We sold 1.21 million pigs in November, after 1.18 million in October, which makes 12.49 million this year. The price matched July's as the year's highest, and stood 0.8 yuan above the low in March.

    ## What to watch next

    Curing usually peaks around the winter solstice and fades after the Spring Festival. If pigs held back in autumn all come to market together, prices can fall even in the busy season. We watch weights at sale, and the premium for heavy pigs. When it narrows, they are no longer scarce.
