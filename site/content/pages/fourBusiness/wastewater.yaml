title:
  zh: 废水处理
  en: Wastewater treatment
lead:
  zh: 有地就还田，没地才深度处理。先把养分用起来，往往比把它去掉便宜得多。
  en: Where there is land, use the nutrients. Only where there is none should you pay to remove them.
blocks:
  - type: steps
    title:
      zh: 处理流程
      en: The process
    items:
      - title:
          zh: 固液分离
          en: Separate
        text:
          zh: 筛出固体粪便，送去堆肥。
          en: Solids are screened out for compost.
      - title:
          zh: 厌氧发酵
          en: Digest
        text:
          zh: 分解大部分有机物，回收沼气。有农田的猪场到这一步即可。
          en: Most organic matter breaks down into biogas. Farms with land can stop here.
      - title:
          zh: 生化脱氮
          en: Aerate
        text:
          zh: 缺氧、好氧交替，去除氨氮。
          en: Tanks with and without air take out the nitrogen.
      - title:
          zh: 过滤消毒
          en: Polish
        text:
          zh: 膜过滤加消毒，出水回用。
          en: Membranes and disinfection make the water fit to reuse.
  - type: chart
    title:
      zh: 每一步之后的化学需氧量
      en: Organic load after each stage
    kind: bar
    unit:
      zh: 毫克/升
      en: COD, mg per litre
    labels:
      - zh: 原水
        en: Raw
      - zh: 分离后
        en: Separated
      - zh: 厌氧后
        en: Digested
      - zh: 生化后
        en: Aerated
      - zh: 出水
        en: Polished
    series:
      - name:
          zh: 化学需氧量
          en: Chemical oxygen demand
        values:
          - 15000
          - 9000
          - 1800
          - 280
          - 60
  - type: table
    title:
      zh: 两条工艺路线
      en: Two kinds of system
    intro:
      zh: 以存栏一万头、每天产生 70 吨粪水的育肥场为例。
      en: For a farm of 10,000 finishing places, making 70 tonnes of slurry a day.
    columns:
      - zh: 项目
        en: Item
      - zh: 还田型
        en: To the fields
      - zh: 回用型
        en: For reuse
    rows:
      - - zh: 厌氧罐容积
          en: Digester
        - 2,100 m³
        - 2,100 m³
      - - zh: 储存池容积
          en: Store
        - 12,600 m³
        - 2,100 m³
      - - zh: 配套农田
          en: Land needed
        - zh: 约 2,000 亩
          en: About 130 ha
        - zh: 不需要
          en: None
      - - zh: 出水氨氮
          en: Ammonia nitrogen out
        - zh: 保留作肥料
          en: Kept as fertiliser
        - zh: 低于 15 毫克/升
          en: Under 15 mg/l
      - - zh: 投资
          en: Cost
        - zh: 约 210 万元
          en: About 2.1 million yuan
        - zh: 约 380 万元
          en: About 3.8 million yuan
      - - zh: 建设与调试
          en: Building and start-up
        - zh: 4 个月
          en: 4 months
        - zh: 7 个月
          en: 7 months
    note:
      zh: 厌氧罐按停留三十天计算。2026 年参考价，不含田间管网。
      en: The digester holds thirty days’ flow. Guide prices for 2026, without field pipes.
  - type: feature
    title:
      zh: 案例：先减水，再建池
      en: 'Case: less water first, then smaller tanks'
    image: /media/art/water-meter.svg
    paragraphs:
      - zh: 柳湾一座万头猪场原来每天排水 120 吨，准备照此扩建处理站。我们先装水表查了两周，发现四成来自饮水器漏水和混入的雨水。更换饮水碗、分开雨污管道花了 26 万元，水量降到 72 吨，处理站的投资因此少了约 110 万元。
        en: A 10,000-place farm in Liuwan was discharging 120 tonnes a day, and planned a treatment works to match. Two weeks of metering showed that two fifths was leaking drinkers and rain. New bowls and separate drains cost 260,000 yuan, cut the flow to 72 tonnes, and took about 1.1 million off the works.
  - type: faq
    title:
      zh: 选型时常见的问题
      en: Choosing a system
    items:
      - title:
          zh: 处理一吨水要多少钱？
          en: What does a tonne cost to treat?
        text:
          zh: 处理到可以还田约 4 元，处理到可以回用约 13 元，均不含折旧。
          en: About 4 yuan to make it fit for fields, and 13 to make it fit for reuse, before depreciation.
      - title:
          zh: 北方冬天能运行吗？
          en: Does it work in a northern winter?
        text:
          zh: 可以。发酵罐用沼气发电的余热保温，储存池按六个月的容量设计。
          en: Yes. Waste heat from the generator warms the digester, and the store is sized for six months.
      - title:
          zh: 需要专人值守吗？
          en: Does it need an operator?
        text:
          zh: 还田型每天巡检一小时即可；深度处理需要一名经过培训的操作员。
          en: A field system needs an hour’s check a day. Full treatment needs one trained operator.
      - title:
          zh: 验收标准是什么？
          en: How is the work accepted?
        text:
          zh: 满负荷连续运行三十天，由双方认可的实验室取样三次，全部达到合同指标后才付尾款。设备保修两年。
          en: It runs at full load for thirty days, and an agreed laboratory samples it three times. The last payment is due only if all three meet the contract. Equipment is guaranteed for two years.
  - type: callout
    text:
      zh: 提供存栏量、清粪方式和一份水样，十个工作日内给出方案和报价。
      en: Send your herd size, your way of clearing manure and a water sample, and we will quote within ten working days.
    label:
      zh: 联系工程团队
      en: Talk to our engineers
    to: /contact
