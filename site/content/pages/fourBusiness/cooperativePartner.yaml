title:
  zh: 合作伙伴
  en: Partners
lead:
  zh: 种粮的、做设备的、跑冷链的、开肉铺的：一块好肉是许多人一起做出来的。
  en: 'Growers, equipment makers, hauliers and shopkeepers: good pork is the work of many hands.'
blocks:
  - type: live
    title:
      zh: 与我们同行的伙伴
      en: Who we work with
    source: partners
  - type: table
    title:
      zh: 我们正在寻找的伙伴
      en: Partners we are looking for
    columns:
      - zh: 类型
        en: Kind
      - zh: 基本条件
        en: You have
      - zh: 禾原提供
        en: We provide
    rows:
      - - zh: 区域经销商
          en: Pork distributors
        - zh: 食品经营许可、冷库，日销两吨以上
          en: A food licence, a cold store and sales of two tonnes a day
        - zh: 每日配送，按季度返利
          en: Daily delivery and a quarterly rebate
      - - zh: 品牌专柜
          en: Branded counters
        - zh: 15 平方米以上的门店，距工厂 400 公里以内
          en: A shop of 15 m² or more within 400 km of a plant
        - zh: 冷柜、招牌和七天分割培训，不收加盟费
          en: A chiller, signs and a week’s butchery training, with no franchise fee
      - - zh: 冷链承运商
          en: Chilled hauliers
        - zh: 五辆以上冷藏车，温度可实时上传
          en: Five or more refrigerated trucks that report temperature
        - zh: 固定线路，一年一签
          en: Fixed routes on a yearly contract
      - - zh: 订单种植
          en: Contract growers
        - zh: 连片 300 亩以上
          en: At least 20 hectares in one block
        - zh: 保底收购价，免费测土和粪肥
          en: A floor price, and free soil tests and manure
  - type: steps
    title:
      zh: 从申请到合作
      en: From application to contract
    items:
      - title:
          zh: 申请
          en: Apply
        text:
          zh: 写明所在城市、经营年限和现有规模，发到 pork@example.com；种植户请致电 400-000-0005。
          en: Write to pork@example.com with your city, years in trade and size. Growers should call 400-000-0005.
      - title:
          zh: 走访
          en: Visit
        text:
          zh: 十个工作日内上门，看场地、设备和进货记录。
          en: Within ten working days we come to see your premises, equipment and records.
      - title:
          zh: 试行
          en: Trial
        text:
          zh: 先合作三个月，双方都可以随时退出。
          en: Three months, which either side may end at any time.
      - title:
          zh: 签约
          en: Sign
        text:
          zh: 按年签约，每年一起回顾销量、投诉和回款。
          en: Contracts run for a year, and we review sales, complaints and payments together.
  - type: faq
    title:
      zh: 经销商常问的问题
      en: What distributors ask
    items:
      - title:
          zh: 有区域保护吗？
          en: Do I get a territory?
        text:
          zh: 品牌专柜周边八百米内不再开第二家。批发不划独家区域，同一城市的经销商执行同一张价格表。
          en: We open no second branded counter within 800 m of yours. Wholesale has no exclusive areas, and all distributors in a city pay the same prices.
      - title:
          zh: 卖不完可以退货吗？
          en: Can I return what I do not sell?
        text:
          zh: 鲜肉除质量问题外不退货。我们不压任务，新店开业的头一个月，督导每天帮您估算次日的订货量，并承担一半的损耗。
          en: Fresh pork comes back only if it is faulty. We set no quotas, and in a new shop’s first month our adviser helps with each day’s order and we bear half the waste.
      - title:
          zh: 可以同时卖别家的猪肉吗？
          en: May I sell other pork too?
        text:
          zh: 可以，但必须分柜陈列，不能使用禾原的标签和追溯码。混卖一经发现，即终止合作。
          en: Yes, from a separate counter and without our labels or trace codes. Passing it off as ours ends the contract.
  - type: checklist
    title:
      zh: 我们对伙伴的承诺
      en: What partners can expect of us
    points:
      - zh: 验收合格后 30 天内付款，农户交粮三天内结清
        en: Payment within 30 days, or three days for a grower’s grain
      - zh: 招标条件提前公开，落标可以问原因
        en: Tender terms published ahead, and reasons given if you lose
      - zh: 每季度共享一次需求预测
        en: A forecast of our needs every quarter
      - zh: 不要求独家合作
        en: No demand that you deal only with us
