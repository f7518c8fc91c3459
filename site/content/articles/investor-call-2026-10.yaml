type: survey
date: 2026-10-28
title:
  zh: 2026 年第三季度业绩交流会纪要
  en: Record of the third-quarter 2026 results call
summary:
  zh: 管理层就成本、屠宰业务和资本开支回答了 46 家机构的提问。
  en: Management took questions from 46 institutions on costs, the plants and capital spending.
picInfo: /media/art/meeting.svg
body:
  zh: |
    ## 成本还有多少下降空间？

    9 月完全成本为每公斤 12.7 元，最好的四分之一猪场已低于 12 元。差距主要在健康水平，缩小差距是今后两年的重点。

    ## 屠宰业务何时稳定盈利？

    这取决于产能利用率和分割品比例。四座工厂中已有两座连续三个季度盈利，我们不对其余两座给出时间承诺。

    ## 明年是否扩产？

    母猪规模将保持稳定，资本开支以改造和维护为主。
  en: |
    ## How much further can costs fall?

    The full cost was 12.7 yuan a kilogram in September, and the best quarter of our farms are already below 12. The gap is mostly herd health, and closing it is the work of the next two years.

    ## When will the plants make a steady profit?

    That depends on how full they run and how much they sell as cuts. Two of the four have been profitable for three quarters running. We are not promising a date for the others.

    ## Will you expand next year?

    The sow herd will stay about the same size, and spending will go mainly on refits and upkeep.
