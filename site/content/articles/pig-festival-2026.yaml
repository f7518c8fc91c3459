type: event
event: pigFestival
date: 2026-05-16
title:
  zh: 猪文化节：比手艺，也谢谢猪
  en: 'Pig Festival: a day of skill, and of thanks'
summary:
  zh: 估重、分割和烹饪三项比赛，吸引了员工和周边村民三千多人。
  en: Contests in judging weight, butchery and cooking drew over three thousand staff and neighbours.
picInfo: /media/art/festival.svg
body:
  zh: |
    今年的猪文化节在青穗县城的广场举行，远离生产区。估重比赛中，冠军只看影像，十头猪的平均误差不到 1.5 公斤。

    按照惯例，开幕前全场静立片刻，感谢这种养活了我们的动物。义卖所得全部捐给禾苗助学。

    ## 三项比赛

    分割比赛要求在十二分钟内把半片白条分成规定的部位，按出成率、刀口和卫生打分，冠军是白鹭滩屠宰厂一位入职四年的女工。烹饪比赛只许用前腿、猪皮等平价部位，由现场 200 位观众投票，一道粉蒸肉得了第一，做法将加入各场食堂的菜单。

    现场没有活猪。来自猪场的选手都安排在休假的头几天参赛，返场前照常隔离。当天义卖共筹得 8.6 万元。
  en: |
    This year's festival was held in Qingsui's town square, well away from the barns. The winner of the weight-judging contest, working from video alone, was out by less than 1.5 kg a pig over ten pigs.

    As always, the day opened with a moment's silence for the animal that gives us our living. All takings from the stalls went to the Seedling Scholarships.

    ## The three contests

    Butchers had twelve minutes to break down a side, and were marked on yield, cutting and hygiene. The winner has worked at the Bailutan plant for four years. Cooks could use only cheap cuts such as shoulder and rind, and 200 spectators chose pork steamed in rice meal, which will join the canteens' menus.

    There were no live pigs. Farm staff competed at the start of their leave, and went through the usual quarantine afterwards. The stalls raised 86,000 yuan.
