type: company
date: 2026-01-16
title:
  zh: 2025 年销售生猪 1,260 万头
  en: 12.6 million pigs sold in 2025
summary:
  zh: 186 个猪场、14 座饲料厂和 4 座屠宰厂共同完成了这一年的生产。
  en: The year's work was shared among 186 farms, 14 feed mills and four slaughter plants.
picInfo: /media/art/headquarters.svg
body:
  zh: |
    2025 年，公司在 9 个省的 186 个猪场共销售生猪 1,260 万头，年末存栏能繁母猪 52 万头。4 座屠宰厂屠宰生猪 410 万头，产能利用率为 68%。

    2026 年公司不追求猪场数量的增长，资金将优先用于老场改造和屠宰厂的分割能力。
  en: |
    In 2025 our 186 farms in nine provinces sold 12.6 million pigs, and ended the year with 520,000 breeding sows. The four plants slaughtered 4.1 million head, using 68% of their capacity.

    We are not chasing more farms in 2026. Investment goes first to refitting older barns and to cutting capacity at the plants.
