type: company
date: 2026-11-18
topic: production
title:
  zh: 白鹭滩屠宰厂第二条分割线投产
  en: Second cutting line opens at the Bailutan plant
summary:
  zh: 新产线把猪肉从预冷间到装车的时间缩短了 40 分钟，并可按门店订单分切小包装。
  en: The new line takes 40 minutes off the journey from chiller to truck, and cuts retail packs to each shop's order.
picInfo: /media/art/packing-line.svg
body:
  zh: |
    11 月 18 日清晨，白鹭滩屠宰厂第二条分割线发出第一车产品。过去，工厂七成产品以白条形式出厂，由客户自行分割；新产线投产后，分割品和小包装的比例将提高到一半以上。

    ## 少搬一次，少升一度

    分割间与预冷间、包装间首尾相连，产品不再用周转车倒运。试运行的三周里，装车时肉品中心温度平均为 2.6℃，比原产线低 1.1℃。

    - 每小时可分割 300 头
    - 每个包装都带追溯码，可查到养殖场和屠宰批次
    - 新增岗位 180 个，其中 152 人来自本县

    项目于 2025 年 11 月公告，投资 1.6 亿元，全部为自有资金。新产线不增加屠宰产能，改变的是产品结构。商超和餐饮客户当天 16:00 前下单，可以指定切片厚度和每盒重量，次日清晨到店。
  en: |
    The first load from Bailutan's second cutting line left early on 18 November. Until now, seven tenths of the plant's output went out as carcasses for customers to cut. With the new line, cuts and retail packs will make up more than half.

    ## One lift fewer, one degree cooler

    The cutting room runs straight from the chiller into packing, so nothing is moved by trolley. Over three weeks of trials the meat averaged 2.6°C at the core when loaded, 1.1°C lower than on the old line.

    - It handles 300 carcasses an hour.
    - Every pack carries a code that leads back to the farm and the slaughter batch.
    - It adds 180 jobs, 152 of them filled from the county.

    The project was announced in November 2025, and cost 160 million yuan from our own funds. It adds no slaughter capacity. Shops and caterers that order by 16:00 can choose the thickness of slice and weight of pack, for delivery the next morning.
