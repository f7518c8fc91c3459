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
  - type: table
    title:
      zh: 等级与计价
      en: Grades and pricing
    columns:
      - zh: 等级
        en: Grade
      - zh: 标准
        en: Standard
      - zh: 每公斤价格
        en: Price per kg
    rows:
      - - zh: 标准猪
          en: Standard
        - zh: 115 至 130 公斤，体型正常，无外伤
          en: 115 to 130 kg, well shaped and unmarked
        - zh: 当日报价
          en: The day’s price
      - - zh: 大体重猪
          en: Heavy
        - zh: 135 至 150 公斤，适合腌腊和灌肠
          en: 135 to 150 kg, suited to curing and sausage
        - zh: 单独报价
          en: Quoted separately
      - - zh: 偏轻猪
          en: Light
        - zh: 100 至 115 公斤，健康
          en: 100 to 115 kg, healthy
        - zh: 减 0.3 元
          en: 0.3 yuan less
      - - zh: 等外猪
          en: Off grade
        - zh: 检疫合格，但有疝气或体表缺陷
          en: Passed fit, but ruptured or blemished
        - zh: 减 1.5 元，单独过磅
          en: 1.5 yuan less, weighed apart
    note:
      zh: 等级按整车均重确定，130 至 135 公斤按标准猪计价。标准猪的屠宰率约 78%，瘦肉率约 58%。
      en: A load is graded on its average weight, and 130 to 135 kg is priced as standard. Standard hogs dress out at about 78%, with about 58% lean.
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
  - type: feature
    title:
      zh: 过磅与结算
      en: Weighing and payment
    image: /media/art/weighbridge.svg
    paragraphs:
      - zh: 成交价以下单当天 9:00 公布的区域报价为准。提货前按预估重量预付货款，过磅后多退少补，差额当天原路退回，电子发票次日开出。
        en: You pay the regional price posted at 9:00 on the day you order. Pay for the estimated weight before collection. Any difference is settled the same day, and the invoice follows the next.
    points:
      - zh: 60 头起订，一辆三层运猪车约装 120 头
        en: The smallest order is 60 head; a three-deck truck takes about 120
      - zh: 地磅每半年检定一次，客户可以要求当场用砝码复核
        en: Weighbridges are certified twice a year, and you may ask for a check with test weights
      - zh: 过磅前的伤亡由禾原承担，过磅后由买方承担
        en: Losses before the weighbridge are ours, and after it yours
  - type: faq
    title:
      zh: 提货时常见的问题
      en: About collection
    items:
      - title:
          zh: 没有自己的车怎么办？
          en: What if I have no truck?
        text:
          zh: 可以委托我们的签约车队，300 公里以内每头约 25 元，含运输保险。
          en: Our contract hauliers charge about 25 yuan a head for up to 300 km, insured.
      - title:
          zh: 车辆采样不合格怎么办？
          en: What if my truck fails its swab?
        text:
          zh: 可以重新洗消一次，或者换车，订单保留到次日中午，价格不变。
          en: Wash it again or send another. We hold the order and its price until noon the next day.
      - title:
          zh: 可以取消订单吗？
          en: Can I cancel?
        text:
          zh: 停料之前可以免费取消。停料之后取消的，每头收取 10 元；因道路封闭或调运管制取消的不收费。
          en: Free of charge until feed is withdrawn, and for 10 yuan a head after that. There is no charge if a road closure or movement ban is the cause.
      - title:
          zh: 能签长期合同吗？
          en: Do you offer long contracts?
        text:
          zh: 每月提货 3,000 头以上的可以签年度合同，优先保证数量，价格随行就市。请致电 400-000-0001。
          en: Buyers of 3,000 head a month can sign for a year, with first call on supply at the day’s price. Call 400-000-0001.
  - type: callout
    text:
      zh: 已登记的客户可以在线查看余量并下单。
      en: Registered customers can see what is available and order online.
    label:
      zh: 在线订猪
      en: Order pigs online
    to: pigOrders
