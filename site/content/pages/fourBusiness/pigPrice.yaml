title:
  zh: 种猪与精液报价
  en: Stock and semen prices
lead:
  zh: 种猪价格每周公布，精液按同一套标准逐批检验。
  en: Prices for breeding stock are published weekly, and every batch of semen is tested to one standard.
blocks:
  - type: live
    title:
      zh: 本周种猪参考价
      en: This week’s guide prices
    source: breedingOffers
    note:
      zh: 价格含系谱、检疫证明和出场前免疫，不含运费。
      en: Prices include the pedigree, health certificate and vaccinations, but not transport.
  - type: table
    title:
      zh: 精液质量标准
      en: Our standard for semen
    columns:
      - zh: 项目
        en: Measure
      - zh: 标准
        en: Standard
    rows:
      - - zh: 有效期
          en: Shelf life
        - zh: 不少于 7 天
          en: At least 7 days
      - - zh: 每份精子数
          en: Sperm in each dose
        - zh: 20 亿以上
          en: Over 2 billion
      - - zh: 畸形率
          en: Deformity
        - zh: 不高于 15%
          en: At most 15%
      - - zh: 出站活力
          en: Motility at dispatch
        - zh: 80% 以上
          en: Over 80%
      - - zh: 到场活力
          en: Motility on arrival
        - zh: 60% 以上
          en: Over 60%
      - - zh: 细菌数
          en: Bacteria
        - zh: 不高于 10 CFU/ml
          en: At most 10 CFU/ml
    note:
      zh: 每份 35 元，17℃ 恒温配送。到场检测不达标的，免费补发。
      en: A dose costs 35 yuan and travels at a steady 17°C. Any that fails on arrival is replaced free.
