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
    - 时间与方式：2026 年 10 月 28 日 10:00 至 11:30，电话会议
    - 参加者：46 家机构，个人投资者通过网络收听
    - 公司出席：总裁、财务负责人、首席兽医官、董事会秘书

    ## 猪价比去年低，利润为什么还在增长？

    前三季度商品猪均价为每公斤 14.7 元，比去年同期低 0.3 元，而完全成本低了 0.5 元，销量又增长了 8.6%。营业收入为 213.5 亿元，净利润为 20.1 亿元，均未经审计。

    ## 成本还有多少下降空间？

    9 月完全成本为每公斤 12.7 元，最好的四分之一猪场已低于 12 元。差距主要在健康水平，缩小差距是今后两年的重点。

    ## 屠宰业务何时稳定盈利？

    这取决于产能利用率和分割品比例。四座工厂中已有两座连续三个季度盈利，我们不对其余两座给出时间承诺。

    ## 明年是否扩产？

    母猪规模将保持稳定，资本开支以改造和维护为主。

    ## 7 月柳湾的暴雨造成了多大损失？

    五座猪场断路断电四天，靠发电机和存料维持，没有人员受伤，也没有粪污外溢，对业绩没有重大影响。事后我们把备用燃油的标准从四天提高到了七天。

    ## 冬季防疫做了哪些准备？

    入冬前逐场检查滤材和猪舍的密封，运输车辆延长烘干时间。风险最高的是尚未加装空气过滤的老场，它们排在改造计划的最前面。

    本次活动未涉及未公开的重大信息。
  en: |
    - When and how: 28 October 2026, 10:00 to 11:30, by telephone
    - Who came: 46 institutions, with private investors listening online
    - For the company: the chief executive, chief financial officer, chief veterinary officer and board secretary

    ## Why is profit up when pig prices are down?

    Hogs averaged 14.7 yuan a kilogram over the nine months, 0.3 less than a year before. But our full cost was 0.5 lower, and we sold 8.6% more pigs. Revenue was 21,350 million yuan and net profit 2,010 million, both unaudited.

    ## How much further can costs fall?

    The full cost was 12.7 yuan a kilogram in September, and the best quarter of our farms are already below 12. The gap is mostly herd health, and closing it is the work of the next two years.

    ## When will the plants make a steady profit?

    That depends on how full they run and how much they sell as cuts. Two of the four have been profitable for three quarters running. We are not promising a date for the others.

    ## Will you expand next year?

    The sow herd will stay about the same size, and spending will go mainly on refits and upkeep.

    ## What did July's storm in Liuwan cost you?

    Five farms lost roads and power for four days, and ran on generators and stored feed. Nobody was hurt, no manure escaped, and the effect on results was not material. We now keep fuel for seven days instead of four.

    ## How are you preparing for winter disease?

    Filters and seals are checked on every farm before the cold, and trucks are dried for longer. The risk is highest on older farms without air filtration, so they are first in line for refits.

    Nothing material and unpublished was discussed.
