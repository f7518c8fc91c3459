type: responsibility
date: 2026-02-11
title:
  zh: 26 个村的老年食堂每周有了新鲜猪肉
  en: Fresh pork every week for 26 village canteens
summary:
  zh: 冷链车在送货途中多停一站，独居老人的午饭多一道菜。
  en: One more stop on a delivery round puts one more dish before elderly people who live alone.
picInfo: /media/art/canteen.svg
body:
  zh: |
    从今年起，公司每周向 26 个村的老年食堂赠送冷鲜猪肉，由途经的冷链车顺路送达，与门店销售的产品同一标准。

    根据食堂的反馈，配送的品种已从排骨改为更容易咀嚼的肉馅和五花肉。

    这些食堂由村里开办，每天为约 1,100 位老人供应午饭，每餐收两到三元。过去受经费限制，一周只能吃上一两次肉。现在每个食堂每周收到 15 公斤，可以做四顿。

    第一次送货前，公司的品质人员逐个查看了厨房，为没有冷藏条件的九个食堂配了冰柜，并给厨师讲了生熟分开和留样的做法。项目先承诺三年，不随猪价和公司利润增减。冷链线路沿途的其他村庄，可以拨打 400-000-0012 申请。
  en: |
    From this year we give chilled pork each week to the canteens for the elderly in 26 villages. It comes on trucks already passing, and meets the same standard as the pork we sell.

    At the cooks' request, ribs have given way to mince and belly, which are easier to chew.

    The villages run the canteens, which serve lunch to about 1,100 old people for two or three yuan. They used to afford meat once or twice a week. Each now gets 15 kg a week, enough for four meals.

    Before the first delivery our quality staff visited every kitchen, gave fridges to the nine that had none, and showed the cooks how to keep raw and cooked food apart. We have promised three years, whatever happens to prices or profit. Other villages on our routes can apply on 400-000-0012.
