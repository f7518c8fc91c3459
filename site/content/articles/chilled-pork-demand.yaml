type: industry
date: 2026-08-19
topic: market
title:
  zh: 小包装冷鲜肉走进更多家庭
  en: Small chilled packs find their way into more kitchens
summary:
  zh: 家庭变小、线上买菜增多，正在改变屠宰厂的产品结构。
  en: Smaller households and online groceries are changing what slaughter plants make.
picInfo: /media/art/shop.svg
body:
  zh: |
    过去，消费者习惯在肉摊上现切现买。如今越来越多的订单是 300 到 500 克的盒装肉，切丝、切片的工作从厨房前移到了工厂。

    包装越小，对温度越敏感。冷鲜肉需要全程保持在 0 至 4℃，最容易出问题的不是长途运输，而是门店收货和最后一公里。

    ## 订单里的变化

    在禾原的零售订单中，500 克及以下的包装已占六成，三年前还不到四成。工作日卖得最好的是肉丝、肉片和肉馅，排骨和整块五花肉则集中在周末。线上订单的高峰在下午五点前后，顾客希望到家就能下锅。

    ## 给门店的三条建议

    - 收货后十五分钟内放进冷柜，不要先堆在过道里点数
    - 陈列不要高过冷柜的装载线，最上层的温度可能高出 3℃
    - 少量多次订货，比临期打折的损失小
  en: |
    Shoppers used to have pork cut at the stall. More and more orders are now for trays of 300 to 500 g, and the slicing has moved from the kitchen to the plant.

    The smaller the pack, the faster it warms. Chilled pork must stay between 0 and 4°C throughout, and the weak points are the shop's loading bay and the last mile rather than the long haul.

    ## What the orders show

    Packs of 500 g or less are now three fifths of our retail orders, up from under two fifths three years ago. Strips, slices and mince sell best on weekdays, and ribs and whole belly at weekends. Online orders peak at about five in the afternoon, from people who want to cook as soon as they are home.

    ## Three tips for shops

    - Get a delivery into the chiller within fifteen minutes, and count it afterwards.
    - Stack no higher than the load line: the top layer can be 3°C warmer.
    - Order little and often. It costs less than marking down.
