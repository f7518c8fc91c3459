type: market
date: 2026-12-07
title:
  zh: 11 月生猪市场回顾：腌腊需求带动价格回升
  en: "November's pig market: curing season lifts prices"
summary:
  zh: 公司商品猪销售均价为每公斤 15.1 元，比 10 月上涨 3.4%。
  en: Our market hogs averaged 15.1 yuan a kilogram, up 3.4% on October.
picInfo: /media/art/chart.svg
body:
  zh: |
    随着气温下降，南方腌制腊肉、灌制香肠的需求启动，大体重猪更受欢迎。公司 11 月商品猪销售均价为每公斤 15.1 元，10 月为 14.6 元。

    公司按计划均衡出栏，不压栏赌价。以上为示例数据，不构成投资建议。
  en: |
    Colder weather started the season for cured pork and sausage in the south, and heavier pigs were in demand. Our market hogs averaged 15.1 yuan a kilogram in November against 14.6 in October.

    We sell to a steady schedule and do not hold pigs back to bet on prices. These are sample figures and not investment advice.
