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
  en: |
    This year's festival was held in Qingsui's town square, well away from the barns. The winner of the weight-judging contest, working from video alone, was out by less than 1.5 kg a pig over ten pigs.

    As always, the day opened with a moment's silence for the animal that gives us our living. All takings from the stalls went to the Seedling Scholarships.
