type: event
event: yearEnd
date: 2026-01-23
title:
  zh: 年终总结会：先讲做错的事
  en: 'Year-end review: mistakes come first'
summary:
  zh: 各业务负责人先复盘一项失误，再汇报成绩。
  en: Each business head went through one failure before reporting any success.
picInfo: /media/art/review.svg
body:
  zh: |
    1 月 23 日的年终总结会沿用了老规矩：每人发言的前十分钟只讲失误。养猪业务复盘了一次因车辆烘干不彻底引起的腹泻，屠宰业务复盘了夏季的两次配送超温。

    会议表彰了 60 项一线改进。其中一项是把饮水碗调低五厘米，提议来自一位入职半年的饲养员。

    ## 复盘之后改了什么

    那次腹泻的起因，是烘干房的温度探头装在热风口旁边，显示已到 70℃，车厢底板却只有 50℃ 出头。现在所有烘干房都改为测量车上最冷的位置。两次配送超温都发生在门店排队卸货时，夏季的线路已重新编排，每车少送两家。

    会议为 2026 年定下三件事：缩小猪场之间的成本差距，建成白鹭滩第二条分割线，补上落后的节水改造。
  en: |
    The review on 23 January kept to an old rule: the first ten minutes of every talk are for mistakes. Pig farming examined an outbreak of scour traced to a badly dried truck; the plants examined two summer deliveries that ran warm.

    Sixty front-line improvements were honoured. One, lowering the drinking bowls by five centimetres, came from a keeper six months into the job.

    ## What changed as a result

    The scour came from a drying bay whose probe sat beside the hot-air duct. It read 70°C while the truck's floor was barely over 50. Every bay now measures the coldest point on the truck. Both warm deliveries happened in queues outside shops, so summer rounds now have two fewer stops.

    The meeting set three tasks for 2026: narrow the gap in costs between farms, finish the second cutting line at Bailutan, and catch up on water-saving drinkers.
