type: company
date: 2026-10-26
topic: results
title:
  zh: 前三季度销售生猪 1,010 万头，养殖成本继续下降
  en: 10.1 million pigs sold in nine months as costs keep falling
summary:
  zh: 成活率提高和饲料转化改善，使每公斤完全成本比去年同期低 0.5 元。
  en: Better survival and feed conversion took half a yuan off the full cost of each kilogram.
picInfo: /media/art/chart.svg
body:
  zh: |
    2026 年前三季度，公司销售生猪 1,010 万头，同比增长 8.6%；屠宰生猪 352 万头。9 月的养殖完全成本为每公斤 12.7 元，比去年同期低 0.5 元。

    成本下降中约六成来自生产成绩：断奶到出栏的成活率提高了 1.4 个百分点，料肉比下降了 0.05。其余来自玉米价格回落，这部分并不由我们掌握。

    第四季度的重点是成本最高的 20 个猪场。每个场都已与一个成绩领先的场结对，场长互换驻场一个月。

    各场之间的差距仍然不小：成绩最好的四分之一猪场，成本已低于每公斤 12 元，而最高的 20 个场还在 14 元以上，多数是尚未加装空气过滤的老场。以上数据未经审计，详细情况请以当天发布的公告为准。
  en: |
    In the first nine months of 2026 we sold 10.1 million pigs, 8.6% more than a year before, and slaughtered 3.52 million. In September the full cost of production was 12.7 yuan a kilogram, 0.5 yuan lower than a year earlier.

    About three fifths of the saving came from the barns: survival from weaning to sale rose 1.4 points and feed conversion improved by 0.05. The rest came from cheaper maize, which is not ours to control.

    The fourth quarter's work is on our 20 highest-cost farms. Each is paired with a leading farm, and the two managers swap places for a month.

    The gap between farms is still wide. The best quarter are below 12 yuan a kilogram, while the 20 dearest, mostly older farms without air filters, are above 14. These figures are unaudited, and today's announcement gives the detail.
