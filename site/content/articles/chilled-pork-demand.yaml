type: industry
date: 2026-08-19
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
  en: |
    Shoppers used to have pork cut at the stall. More and more orders are now for trays of 300 to 500 g, and the slicing has moved from the kitchen to the plant.

    The smaller the pack, the faster it warms. Chilled pork must stay between 0 and 4°C throughout, and the weak points are the shop's loading bay and the last mile rather than the long haul.
