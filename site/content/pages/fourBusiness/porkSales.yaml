title:
  zh: 猪肉销售
  en: Our pork
lead:
  zh: 只屠宰自己养的猪。冷却 24 小时后分割，从车间到门店全程保持 0 至 4℃。
  en: We process only pigs that we raised. The pork is chilled for 24 hours before cutting, and stays at 0 to 4°C all the way to the shop.
blocks:
  - type: live
    title:
      zh: 产品
      en: The range
    source: meatSale
  - type: table
    title:
      zh: 批发规格
      en: Wholesale specifications
    columns:
      - zh: 产品
        en: Product
      - zh: 规格
        en: Specification
      - zh: 包装
        en: Pack
    rows:
      - - zh: 一级白条
          en: Grade 1 carcass
        - zh: 背膘不超过 2.5 厘米，每片 40 至 48 公斤
          en: Backfat up to 2.5 cm; 40 to 48 kg a side
        - zh: 吊挂运输
          en: Hung
      - - zh: 二级白条
          en: Grade 2 carcass
        - zh: 背膘 2.5 至 3.5 厘米，每片 42 至 52 公斤
          en: Backfat 2.5 to 3.5 cm; 42 to 52 kg a side
        - zh: 吊挂运输
          en: Hung
      - - zh: 带皮五花
          en: Skin-on belly
        - zh: 去肋骨，修边，厚 3 至 5 厘米
          en: Ribs out, squared, 3 to 5 cm thick
        - zh: 10 公斤箱
          en: 10 kg case
      - - zh: 去骨前腿、后腿
          en: Boneless shoulder or leg
        - zh: 去皮，瘦肉不低于九成
          en: Skinless, at least 90% lean
        - zh: 20 公斤箱
          en: 20 kg case
      - - zh: 肋排
          en: Spare ribs
        - zh: 整扇，每扇 1.5 至 2 公斤
          en: Whole racks of 1.5 to 2 kg
        - zh: 10 公斤箱
          en: 10 kg case
      - - zh: 碎肉
          en: Trim
        - zh: 肥瘦比二八或三七
          en: 80% or 70% lean
        - zh: 25 公斤冻块
          en: 25 kg frozen block
    note:
      zh: 批发价随猪价每天调整，10:00 前发给已开户的客户。
      en: Wholesale prices follow the pig price, and go to account holders by 10:00 each day.
  - type: facts
    title:
      zh: 采购方式
      en: Ways to buy
    items:
      - title:
          zh: 商超与肉铺
          en: Shops
        text:
          zh: 白条或小包装，每日配送，当天 16:00 截单。
          en: Carcasses or retail packs, delivered daily. Orders close at 16:00.
      - title:
          zh: 餐饮与食堂
          en: Caterers
        text:
          zh: 按菜品切片、切丝、切丁，50 公斤起订。
          en: Sliced, shredded or diced for your menu, from 50 kg.
      - title:
          zh: 食品加工厂
          en: Manufacturers
        text:
          zh: 按约定肥瘦比供应，可签年度合同：pork@example.com
          en: 'Supplied to an agreed fat ratio, on a yearly contract if you wish: pork@example.com'
  - type: feature
    title:
      zh: 温度记录随货同行
      en: The temperature log travels with the load
    image: /media/art/cold-store.svg
    paragraphs:
      - zh: 车厢先预冷再装货，途中每五分钟上报一次温度。收货时可以扫码查看整条曲线，超出范围的可以直接拒收。
        en: Trucks are chilled before loading and report their temperature every five minutes. Scan the delivery note to see the whole curve, and refuse the load if it went out of range.
  - type: faq
    title:
      zh: 配送、验收与结算
      en: Delivery, acceptance and payment
    items:
      - title:
          zh: 送到哪些地方？
          en: Where do you deliver?
        text:
          zh: 冷鲜肉送到白鹭滩、望麦两地工厂周边 400 公里以内，次日 6:00 前到店，满 300 公斤免运费。冻品可以发往全国，一吨起运。
          en: Chilled pork goes up to 400 km from the plants in Bailutan and Wangmai, arrives by 6:00 the next day, and travels free from 300 kg. Frozen pork goes nationwide, from one tonne.
      - title:
          zh: 随货有哪些单据？
          en: What papers come with it?
        text:
          zh: 动物检疫合格证明、肉品品质检验合格证和带追溯码的送货单，电子版可以随时下载。
          en: The official health certificate, our inspection certificate and a delivery note with trace codes. All can be downloaded too.
      - title:
          zh: 重量或质量不符怎么办？
          en: What if the weight or quality is wrong?
        text:
          zh: 重量相差超过 0.3% 的，按实收结算。质量问题请在收货后四小时内拍照告知，次日补货或退款。
          en: If weight is out by over 0.3%, you pay for what arrived. Send a photograph of any fault within four hours, and we replace or refund the next day.
      - title:
          zh: 怎样付款？
          en: How do I pay?
        text:
          zh: 新客户款到发货，签订年度合同后可以月结。开户和索取样品请致电 400-000-0004。
          en: In advance at first, and monthly on a yearly contract. To open an account or ask for samples, call 400-000-0004.
