type: responsibility
date: 2026-02-11
title:
  zh: 26 个村的老年食堂每周有了新鲜猪肉
  en: Fresh pork every week for 26 village canteens
summary:
  zh: 冷链车在送货途中多停一站，独居老人的午饭多一道菜。
  en: One more stop on a delivery round puts one more dish before elderly people who live alone.
picInfo: /media/art/dish.svg
body:
  zh: |
    从今年起，公司每周向 26 个村的老年食堂赠送冷鲜猪肉，由途经的冷链车顺路送达，与门店销售的产品同一标准。

    根据食堂的反馈，配送的品种已从排骨改为更容易咀嚼的肉馅和五花肉。
  en: |
    From this year we give chilled pork each week to the canteens for the elderly in 26 villages. It comes on trucks already passing, and meets the same standard as the pork we sell.

    At the cooks' request, ribs have given way to mince and belly, which are easier to chew.
