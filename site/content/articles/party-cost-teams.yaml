type: party
date: 2026-07-01
title:
  zh: 支部攻关小组解决 27 个生产难题
  en: Branch teams solve 27 production problems
summary:
  zh: 每个支部认领一个一线反映最多的问题，半年后公开汇报。
  en: Each branch adopted the problem its colleagues raised most, and reported back after six months.
picInfo: /media/art/meeting.svg
body:
  zh: |
    年初，各党支部向员工征集了 34 个难题，从冬季洗澡间水温不稳到料线夜间卡堵。到六月底，已有 27 个得到解决。

    问题是否算解决，由提出问题的员工签字确认。其余七项的进度张贴在各场食堂。
  en: |
    In January the Party branches collected 34 problems from staff, from cold showers in winter to feed lines that jam at night. By the end of June, 27 were solved.

    A problem counts as solved only when the person who raised it signs it off. Progress on the other seven is posted in the canteens.
