type: party
date: 2026-07-01
title:
  zh: 支部攻关小组解决 27 个生产难题
  en: Branch teams solve 27 production problems
summary:
  zh: 每个支部认领一个一线反映最多的问题，半年后公开汇报。
  en: Each branch adopted the problem its colleagues raised most, and reported back after six months.
picInfo: /media/art/review.svg
body:
  zh: |
    年初，各党支部向员工征集了 34 个难题，从冬季洗澡间水温不稳到料线夜间卡堵。到六月底，已有 27 个得到解决。

    问题是否算解决，由提出问题的员工签字确认。其余七项的进度张贴在各场食堂。

    ## 两个例子

    柳湾三场的洗澡间一到冬天就忽冷忽热，有人因此缩短洗澡时间，成了防疫的隐患。攻关小组查出是热水管与冲洗管共用一台泵，花 4,800 元分开以后，问题再没有出现。

    望麦的料线常在后半夜卡堵，维修工连续蹲守五晚，发现是转角处结露使饲料结块。给转角包上保温层后，夜间抢修从每月十一次降到一次。这个办法已经写进标准图纸。
  en: |
    In January the Party branches collected 34 problems from staff, from cold showers in winter to feed lines that jam at night. By the end of June, 27 were solved.

    A problem counts as solved only when the person who raised it signs it off. Progress on the other seven is posted in the canteens.

    ## Two examples

    The showers at Liuwan Farm 3 ran hot and cold all winter, so people cut them short, which is a biosecurity risk. The team found that they shared a pump with the pressure washers. Separating the two cost 4,800 yuan.

    In Wangmai, feed lines kept jamming in the small hours. After five nights of watching, a fitter saw that condensation was caking the feed at the corners. Lagging them cut call-outs from eleven a month to one, and is now in the standard drawings.
