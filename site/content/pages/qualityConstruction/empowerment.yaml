title:
  zh: 技术赋能
  en: Sharing what we know
lead:
  zh: 品质不该只属于大企业。我们把自己的标准、化验室和兽医，开放给周边的养殖户。
  en: Quality should not be for large companies alone. We open our standards, laboratories and vets to the farmers around us.
blocks:
  - type: cards
    title:
      zh: 养殖户可以得到什么
      en: What a farmer can get
    items:
      - title:
          zh: 原料检测
          en: Ingredient testing
        text:
          zh: 把玉米、豆粕样品送到就近的饲料厂，两天出结果。
          en: Bring maize or meal to the nearest mill, and have results in two days.
      - title:
          zh: 兽医上门
          en: A vet’s visit
        text:
          zh: 每批猪至少上门两次，夜间可以视频问诊。
          en: At least two visits for each batch, and video calls at night.
      - title:
          zh: 猪舍体检
          en: A barn survey
        text:
          zh: 测量风速、温差和氨气，给出花钱最少的改法。
          en: We measure draughts, temperature and ammonia, and suggest the cheapest cure.
      - title:
          zh: 记账工具
          en: A costing tool
        text:
          zh: 在手机上记料、记药，出栏时算清每公斤成本。
          en: Log feed and medicine on a phone, and see the cost per kilogram at sale.
  - type: chart
    title:
      zh: 参加两年后的变化
      en: After two years in the programme
    kind: bar
    unit:
      zh: 死淘率（%）
      en: Pigs lost (%)
    labels:
      - zh: 保育阶段
        en: Nursery
      - zh: 育肥阶段
        en: Finishing
    series:
      - name:
          zh: 参加前
          en: Before
        values:
          - 10.8
          - 7.5
      - name:
          zh: 参加后
          en: After
        values:
          - 5.4
          - 3.9
    note:
      zh: 2023 年加入的 410 户养殖户的平均值。
      en: Averages for the 410 farms that joined in 2023.
