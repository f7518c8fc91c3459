type: party
date: 2026-03-05
title:
  zh: 场村支部结对，每月议一次事
  en: Farm and village branches meet once a month
summary:
  zh: 道路、用水和用工，是议事会上最常见的三个话题。
  en: Roads, water and jobs are the three subjects that come up most.
picInfo: /media/art/village-meeting.svg
body:
  zh: |
    柳湾的八个猪场与所在村的党支部结成对子，每月在村委会开一次议事会，村民均可旁听。

    过去一年，议事会促成了两条村道的修补，并商定运料车在上学和放学时段绕行。

    ## 议定的事有人盯

    每次会议只做三件事：通报上月事项的进展，听村民提新问题，当场定下负责人和期限。记录一式两份，分别贴在村务公开栏和猪场食堂。一年来共提出 74 件事，办结 66 件。

    也有没谈拢的。有村民希望承包猪场食堂的蔬菜供应，但食材必须经过统一消毒才能进场。双方正在商量，先把菜送到区域中央厨房，再由那里配送。
  en: |
    Eight farms in Liuwan have paired their Party branches with those of their villages. They meet monthly in the village hall, and anyone may sit in.

    In the past year the meetings got two lanes repaired, and agreed that feed trucks avoid the school at the start and end of the day.

    ## Following up

    Each meeting reports on last month's items, hears new ones, and gives each an owner and a date. The minutes go up in the village and in the farm canteen. Of 74 matters raised in a year, 66 have been dealt with.

    Not everything is agreed. Some villagers would like to supply the farm's vegetables, but all food has to be treated centrally before it goes in. The two sides are discussing delivery to the regional kitchen instead.
