title:
  zh: 公司简介
  en: Company profile
lead:
  zh: 一家从 36 头母猪起步、把饲料到猪肉的每个环节都握在自己手里的食品公司。
  en: A food company that began with 36 sows, and now runs every step from feed to pork itself.
blocks:
  - type: live
    source: brief
  - type: table
    title:
      zh: 四项业务如何衔接
      en: How the four businesses fit together
    columns:
      - zh: 业务
        en: Business
      - zh: 规模
        en: Scale
      - zh: 交给下一环节的是
        en: What it hands on
    rows:
      - - zh: 饲料
          en: Feed
        - zh: 14 座饲料厂，年产能 520 万吨
          en: 14 mills, 5.2 million tonnes of capacity
        - zh: 按生长阶段配制的灭菌颗粒料
          en: Sterilised pellets, made for each stage of growth
      - - zh: 育种
          en: Breeding
        - zh: 核心群母猪 1.2 万头
          en: 12,000 nucleus sows
        - zh: 健康的后备母猪和精液
          en: Healthy gilts and semen
      - - zh: 养猪
          en: Pig farming
        - zh: 186 座猪场，能繁母猪 52 万头
          en: 186 farms, 520,000 sows
        - zh: 档案完整的商品猪
          en: Market hogs with a complete record
      - - zh: 屠宰肉食
          en: Processing
        - zh: 4 座工厂，年产能 600 万头
          en: 4 plants, 6 million head of capacity
        - zh: 白条、分割品和小包装冷鲜肉
          en: Carcasses, cuts and chilled retail packs
  - type: callout
    title:
      zh: 我们是怎么走过来的
      en: How we got here
    text:
      zh: 从青穗县的两排砖瓦猪舍，到九个省的猪场和工厂。
      en: From two rows of brick sheds in Qingsui County to farms and plants in nine provinces.
    label:
      zh: 查看发展历程
      en: Read our history
    to: /developProcess
