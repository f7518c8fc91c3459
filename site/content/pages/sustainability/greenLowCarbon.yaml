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
        image: /media/art/grain.svg
        to: /lowProtein
      - title:
          zh: 屋顶光伏
          en: Rooftop solar
        text:
          zh: 夏天日照最强的时候，正是风机最耗电的时候。
          en: The sun is strongest just when the fans need the most power.
        image: /media/art/solar.svg
  - type: text
    title:
      zh: 还没解决的部分
      en: What we have not solved
    paragraphs:
      - zh: 种粮产生的排放比我们自己的还多，却发生在数万户农民的田里，目前只能估算。我们正在青穗县的订单农田上实测，计划在 2027 年的报告中首次披露。
        en: Growing our grain emits more than we do ourselves, but it happens in tens of thousands of other people’s fields and so far can only be estimated. We are measuring it on contract land in Qingsui, and plan to publish a first figure in our 2027 report.
