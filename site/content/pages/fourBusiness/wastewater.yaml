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
