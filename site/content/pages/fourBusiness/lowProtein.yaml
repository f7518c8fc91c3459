title:
  zh: 低蛋白日粮
  en: Low-protein diets
lead:
  zh: 猪需要的是氨基酸，而不是豆粕本身。把缺的几种补齐，多余的蛋白就可以省下来。
  en: Pigs need amino acids, not soybean meal as such. Supply the few that run short, and the surplus protein can go.
blocks:
  - type: feature
    title:
      zh: 先量准，再减量
      en: Measure first, then reduce
    image: /media/art/ration.svg
    paragraphs:
      - zh: 每车原料进厂都用近红外仪测定营养成分，配方随之每天调整。我们按净能和可消化氨基酸配料，把一头猪的一生分成九个阶段，各吃各的料。
        en: Each load of ingredients is scanned by near-infrared on arrival, and recipes are adjusted daily. We formulate on net energy and digestible amino acids, with nine different diets over a pig’s life.
    points:
      - zh: 补充赖氨酸、苏氨酸等六种氨基酸
        en: Six amino acids are added, among them lysine and threonine
      - zh: 用本地的小麦、大麦和杂粕替代部分进口大豆
        en: Local wheat, barley and oilseed meals replace some imported soy
  - type: chart
    title:
      zh: 豆粕用量逐年下降
      en: Less soybean meal, year by year
    kind: line
    unit:
      zh: 占饲料的百分比
      en: Per cent of feed
    labels:
      - '2009'
      - '2013'
      - '2017'
      - '2021'
      - '2025'
    series:
      - name:
          zh: 豆粕占比
          en: Soybean meal
        values:
          - 17.5
          - 13.8
          - 10.4
          - 7.9
          - 6.2
  - type: table
    title:
      zh: 一吨育肥料里有什么
      en: What is in a tonne of finisher feed
    intro:
      zh: 两个配方提供的净能和可消化赖氨酸相同，差别在于蛋白从哪里来。
      en: Both recipes give the same net energy and digestible lysine. They differ in where the protein comes from.
    columns:
      - zh: 原料（公斤）
        en: Ingredient (kg)
      - '2009'
      - '2025'
    rows:
      - - zh: 玉米
          en: Maize
        - '720'
        - '520'
      - - zh: 小麦和大麦
          en: Wheat and barley
        - '0'
        - '300'
      - - zh: 豆粕
          en: Soybean meal
        - '160'
        - '30'
      - - zh: 杂粕和麸皮
          en: Other meals and bran
        - '89'
        - '112'
      - - zh: 氨基酸
          en: Amino acids
        - '1'
        - '10'
      - - zh: 矿物质和维生素
          en: Minerals and vitamins
        - '30'
        - '28'
    note:
      zh: 这是示意配方。小猪和哺乳母猪的豆粕用量较高，全部饲料平均为 6.2%。
      en: An outline recipe. Young pigs and nursing sows get more soybean meal, which brings the average to 6.2%.
  - type: figures
    title:
      zh: 与 2009 年的配方相比
      en: Compared with our 2009 recipe
    items:
      - value: '36'
        unit:
          zh: 公斤
          en: kg
        label:
          zh: 每头猪少用的豆粕
          en: Less soybean meal for each pig
      - value: '24'
        unit: '%'
        label:
          zh: 粪尿中的氮减少
          en: Less nitrogen in manure
      - value: '21'
        unit:
          zh: 元
          en: yuan
        label:
          zh: 每头猪节省的饲料成本
          en: Saved on feed for each pig
  - type: faq
    title:
      zh: 想在自己的猪场试一试
      en: Trying it on your own farm
    items:
      - title:
          zh: 猪会不会长得慢、长得肥？
          en: Will pigs grow slower, or fatter?
        text:
          zh: 只减豆粕而不补氨基酸，会。按净能配料并补足氨基酸就不会：在六万头猪的试验中，育肥后期完全不用豆粕，日增重为 912 克，对照组为 918 克，瘦肉率没有明显差别。
          en: They will if you only take soy out. Formulate on net energy and supply the amino acids, and they will not. In our 60,000-pig trial, late finishers on no soybean meal gained 912 g a day against 918 g, and were as lean.
      - title:
          zh: 从哪个阶段开始？
          en: Where should I start?
        text:
          zh: 从 75 公斤以上的育肥猪开始。每次把粗蛋白降低一个百分点，留几栏作对照，称重四周后再决定是否继续。30 公斤以下的小猪不宜照搬。
          en: With pigs over 75 kg. Lower crude protein one point at a time, keep a few pens as controls, and weigh after four weeks before going further. Do not copy it for pigs under 30 kg.
      - title:
          zh: 豆粕便宜的时候还划算吗？
          en: Does it pay when soy is cheap?
        text:
          zh: 不一定。豆粕每吨低于约 2,700 元时，省下的钱抵不过氨基酸的花费，我们的配方也会适当回调。减少氨气和粪污中的氮，则与价格无关。
          en: Not always. Below about 2,700 yuan a tonne, the saving does not cover the amino acids, and we put some soy back. The fall in ammonia and manure nitrogen holds at any price.
  - type: callout
    text:
      zh: 合作养殖户可以免费检测原料，并领取各阶段的配方要点。
      en: Partner farms can have ingredients tested free, and get an outline recipe for each stage.
    label:
      zh: 了解技术服务
      en: See our help for farmers
    to: /empowerment
