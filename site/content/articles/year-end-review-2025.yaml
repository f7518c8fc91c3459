type: event
event: yearEnd
date: 2026-01-23
title:
  zh: 年终总结会：先讲做错的事
  en: 'Year-end review: mistakes come first'
summary:
  zh: 各业务负责人先复盘一项失误，再汇报成绩。
  en: Each business head went through one failure before reporting any success.
picInfo: /media/art/meeting.svg
body:
  zh: |
    1 月 23 日的年终总结会沿用了老规矩：每人发言的前十分钟只讲失误。养猪业务复盘了一次因车辆烘干不彻底引起的腹泻，屠宰业务复盘了夏季的两次配送超温。

    会议表彰了 60 项一线改进。其中一项是把饮水碗调低五厘米，提议来自一位入职半年的饲养员。
  en: |
    The review on 23 January kept to an old rule: the first ten minutes of every talk are for mistakes. Pig farming examined an outbreak of scour traced to a badly dried truck; the plants examined two summer deliveries that ran warm.

    Sixty front-line improvements were honoured. One, lowering the drinking bowls by five centimetres, came from a keeper six months into the job.
