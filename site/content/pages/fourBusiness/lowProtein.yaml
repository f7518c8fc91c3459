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
    image: /media/art/grain.svg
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
