type: company
date: 2026-01-16
topic: results
title:
  zh: 2025 年销售生猪 1,260 万头
  en: 12.6 million pigs sold in 2025
summary:
  zh: 186 个猪场、14 座饲料厂和 4 座屠宰厂共同完成了这一年的生产。
  en: The year's work was shared among 186 farms, 14 feed mills and four slaughter plants.
picInfo: /media/art/chain.svg
body:
  zh: |
    2025 年，公司在 9 个省的 186 个猪场共销售生猪 1,260 万头，年末存栏能繁母猪 52 万头。4 座屠宰厂屠宰生猪 410 万头，产能利用率为 68%。

    2026 年公司不追求猪场数量的增长，资金将优先用于老场改造和屠宰厂的分割能力。

    ## 这一年的几个数字

    - 销量比上年的 1,160 万头增长 8.6%，其中商品猪 1,130 万头、仔猪 118 万头、种猪 12 万头
    - 每头母猪年提供断奶仔猪 27.6 头，断奶到出栏的成活率为 91.0%
    - 每增重一公斤耗料 2.64 公斤，饲料中的豆粕占比降到 6.2%
    - 年末员工 26,000 人，比上年增加 1,000 人

    不足之处在屠宰：产能还有近三分之一没有用上，产品仍以白条为主。以上为初步统计，经审计的财务数据将在四月随年度报告公布。
  en: |
    In 2025 our 186 farms in nine provinces sold 12.6 million pigs, and ended the year with 520,000 breeding sows. The four plants slaughtered 4.1 million head, using 68% of their capacity.

    We are not chasing more farms in 2026. Investment goes first to refitting older barns and to cutting capacity at the plants.

    ## The year in figures

    - Sales rose 8.6% from 11.6 million, and were 11.3 million hogs, 1.18 million piglets and 120,000 breeding pigs.
    - Each sow weaned 27.6 piglets, and 91.0% survived from weaning to sale.
    - A kilogram of gain took 2.64 kg of feed, of which 6.2% was soybean meal.
    - We ended the year with 26,000 employees, 1,000 more than before.

    The weak spot is processing, where nearly a third of capacity stood idle and most output was still carcasses. These counts are provisional, and audited results will come with the annual report in April.
