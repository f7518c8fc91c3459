type: party
date: 2026-03-05
title:
  zh: 场村支部结对，每月议一次事
  en: Farm and village branches meet once a month
summary:
  zh: 道路、用水和用工，是议事会上最常见的三个话题。
  en: Roads, water and jobs are the three subjects that come up most.
picInfo: /media/art/village.svg
body:
  zh: |
    柳湾的八个猪场与所在村的党支部结成对子，每月在村委会开一次议事会，村民均可旁听。

    过去一年，议事会促成了两条村道的修补，并商定运料车在上学和放学时段绕行。
  en: |
    Eight farms in Liuwan have paired their Party branches with those of their villages. They meet monthly in the village hall, and anyone may sit in.

    In the past year the meetings got two lanes repaired, and agreed that feed trucks avoid the school at the start and end of the day.
