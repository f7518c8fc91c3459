title:
  zh: 商品猪销售
  en: Market hogs
lead:
  zh: 均衡出栏，公开报价。售前 8 小时停止喂料，您不用为一肚子饲料付钱。
  en: We sell to a steady schedule at published prices. Pigs are not fed for 8 hours before sale, so you do not pay for a stomach full of feed.
blocks:
  - type: live
    title:
      zh: 本周参考价
      en: This week’s guide prices
    source: hogOffers
  - type: steps
    title:
      zh: 怎样买猪
      en: How to buy
    items:
      - title:
          zh: 登记
          en: Register
        text:
          zh: 提交营业执照和车辆备案，一天内审核。
          en: Send your licence and vehicle details. Approval takes a day.
      - title:
          zh: 下单
          en: Order
        text:
          zh: 每天 15:00 前预订次日的猪。
          en: Order by 15:00 for the next day.
      - title:
          zh: 洗消
          en: Wash
        text:
          zh: 车辆在指定站点清洗、烘干并采样。
          en: Your truck is washed, dried and swabbed at our station.
      - title:
          zh: 过磅
          en: Weigh
        text:
          zh: 在场外中转台交接，全程录像。
          en: Pigs change hands away from the farm, on camera.
      - title:
          zh: 结算
          en: Settle
        text:
          zh: 按磅单结算，随车附检疫证明。
          en: You pay by the weigh ticket, and leave with the health certificate.
  - type: callout
    text:
      zh: 已登记的客户可以在线查看余量并下单。
      en: Registered customers can see what is available and order online.
    label:
      zh: 在线订猪
      en: Order pigs online
    to: pigOrders
