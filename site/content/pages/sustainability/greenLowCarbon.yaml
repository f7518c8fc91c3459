title:
  zh: 绿色低碳
  en: Climate
lead:
  zh: 每生产一公斤生猪，我们排放 0.98 公斤二氧化碳当量，比 2020 年少 22%。
  en: Each kilogram of pig we raise emits 0.98 kg of carbon dioxide equivalent, 22% less than in 2020.
blocks:
  - type: chart
    title:
      zh: 碳排放强度
      en: Emissions intensity
    kind: line
    unit:
      zh: 公斤二氧化碳当量/公斤活重
      en: kg CO₂e per kg of live weight
    labels:
      - '2020'
      - '2021'
      - '2022'
      - '2023'
      - '2024'
      - '2025'
    series:
      - name:
          zh: 排放强度
          en: Intensity
        values:
          - 1.26
          - 1.21
          - 1.15
          - 1.1
          - 1.03
          - 0.98
    note:
      zh: 统计范围为自有猪场和饲料厂的直接排放及外购电力，不含种粮环节。
      en: Covers direct emissions and purchased power at our farms and mills. It leaves out the growing of grain.
  - type: table
    title:
      zh: 排放与能源
      en: Emissions and energy
    intro:
      zh: 强度在下降，但因为产量增长，排放总量三年里仍然增加了约 4%。
      en: Intensity is falling, but we raise more pigs, so total emissions still rose about 4% between 2023 and 2025.
    columns:
      - zh: 指标
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 范围一（万吨）
          en: Scope 1 (kt)
        - zh: '90.0'
          en: '900'
        - zh: '91.5'
          en: '915'
        - zh: '95.0'
          en: '950'
      - - zh: 范围二（万吨）
          en: Scope 2 (kt)
        - zh: '42.0'
          en: '420'
        - zh: '41.4'
          en: '414'
        - zh: '42.2'
          en: '422'
      - - zh: 合计（万吨）
          en: Total (kt)
        - zh: '132.0'
          en: 1,320
        - zh: '132.9'
          en: 1,329
        - zh: '137.2'
          en: 1,372
      - - zh: 出栏活重（万吨）
          en: Live weight sold (kt)
        - zh: '120'
          en: 1,200
        - zh: '129'
          en: 1,290
        - zh: '140'
          en: 1,400
      - - zh: 用电量（亿千瓦时）
          en: Electricity (GWh)
        - zh: '9.2'
          en: '920'
        - zh: '9.8'
          en: '980'
        - zh: '10.7'
          en: 1,070
      - - zh: 其中沼气和光伏
          en: Of which biogas and solar
        - 20%
        - 26%
        - 31%
    note:
      zh: 排放以二氧化碳当量计。范围一是粪污、肠道发酵和燃料的直接排放；范围二是外购电力，按电网平均系数计算。屠宰厂尚未计入，未使用碳抵消。
      en: Emissions are in CO₂ equivalent. Scope 1 is manure, digestion and fuel. Scope 2 is purchased power, at the grid average. The slaughter plants are not yet included, and we use no offsets.
  - type: cards
    title:
      zh: 减排从哪里来
      en: Where the cuts came from
    items:
      - title:
          zh: 收集沼气
          en: Capturing biogas
        text:
          zh: 把原本逸散的甲烷收起来发电，贡献了近一半的降幅。
          en: Methane that once escaped now makes electricity. This is nearly half of the fall.
        image: /media/art/biogas.svg
      - title:
          zh: 少喂蛋白
          en: Feeding less protein
        text:
          zh: 粪污里的氮少了，氧化亚氮也随之减少。
          en: Less nitrogen in manure means less nitrous oxide.
        image: /media/art/trough.svg
        to: /lowProtein
      - title:
          zh: 屋顶光伏
          en: Rooftop solar
        text:
          zh: 夏天日照最强的时候，正是风机最耗电的时候。
          en: The sun is strongest just when the fans need the most power.
        image: /media/art/solar-roof.svg
  - type: chart
    title:
      zh: 到 2030 年还要减的 0.16 公斤
      en: The 0.16 kg still to cut by 2030
    intro:
      zh: 目标是比 2020 年降低 35%，即每公斤活重 0.82 公斤。计划投入约 11 亿元，由总裁负责，董事会每半年检查一次进度。
      en: The target is 35% below 2020, or 0.82 kg for each kilogram of live weight. We plan to spend about 1.1 billion yuan on it. The chief executive answers for progress, which the board reviews twice a year.
    kind: donut
    unit:
      zh: 克二氧化碳当量/公斤活重
      en: Grams of CO₂e per kg of live weight
    labels:
      - zh: 更多猪场沼气发电
        en: More biogas generators
      - zh: 光伏与节电
        en: Solar and saving power
      - zh: 成活率与料肉比
        en: Survival and feed conversion
      - zh: 热回收替代燃气
        en: Heat recovery in place of gas
    series:
      - name:
          zh: 计划减排
          en: Planned cut
        values:
          - 65
          - 45
          - 35
          - 15
  - type: facts
    title:
      zh: 气候变化对我们的影响
      en: What a changing climate means for us
    items:
      - title:
          zh: 高温
          en: Heat
        text:
          zh: 连续高温会使母猪受胎率下降三到五个百分点。新建猪舍的降温能力按比历史极值再高 2℃ 设计。
          en: A long hot spell lowers conception by three to five points. New barns are cooled for 2°C above the local record.
      - title:
          zh: 洪涝
          en: Floods
        text:
          zh: 有 12 座猪场位于洪水风险较高的地带，已加高储存池围堰，并把配电设备移到高处。
          en: Twelve farms are at higher risk. Their stores have raised banks, and their switchgear has been moved up.
      - title:
          zh: 碳价
          en: A carbon price
        text:
          zh: 养殖业目前不需要为排放付费。若按每吨 100 元计，2025 年的成本将增加约 1.4 亿元，即每公斤 0.1 元。
          en: Farms do not pay for emissions today. At 100 yuan a tonne, our 2025 costs would have been about 140 million yuan higher, or 0.1 yuan a kilogram.
  - type: text
    title:
      zh: 还没解决的部分
      en: What we have not solved
    paragraphs:
      - zh: 种粮产生的排放比我们自己的还多，却发生在数万户农民的田里，目前只能估算。我们正在青穗县的订单农田上实测，计划在 2027 年的报告中首次披露。
        en: Growing our grain emits more than we do ourselves, but it happens in tens of thousands of other people’s fields and so far can only be estimated. We are measuring it on contract land in Qingsui, and plan to publish a first figure in our 2027 report.
