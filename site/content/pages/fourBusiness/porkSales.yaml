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
  - type: feature
    title:
      zh: 温度记录随货同行
      en: The temperature log travels with the load
    image: /media/art/cold-chain.svg
    paragraphs:
      - zh: 车厢先预冷再装货，途中每五分钟上报一次温度。收货时可以扫码查看整条曲线，超出范围的可以直接拒收。
        en: Trucks are chilled before loading and report their temperature every five minutes. Scan the delivery note to see the whole curve, and refuse the load if it went out of range.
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
