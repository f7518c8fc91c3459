title:
  zh: 品质价值
  en: What quality is worth
lead:
  zh: 好肉不靠形容词。颜色、保水和肌内脂肪都能测量，也都能在锅里尝出来。
  en: Good pork needs no adjectives. Colour, juiciness and marbling can all be measured, and all show in the pan.
blocks:
  - type: cards
    title:
      zh: 三个尝得出的差别
      en: Three differences you can taste
    items:
      - title:
          zh: 下锅不出水
          en: It sears, not stews
        text:
          zh: 滴水损失控制在 2.5% 以内，炒肉不会变成煮肉。
          en: Drip loss is under 2.5%, so a stir-fry does not end up swimming.
        image: /media/art/pork-loin.svg
      - title:
          zh: 瘦肉也香
          en: Even the lean has flavour
        text:
          zh: 杜洛克父本带来约 3% 的肌内脂肪。
          en: Duroc sires give about 3% fat within the muscle.
        image: /media/art/pork-belly.svg
      - title:
          zh: 久炖不柴
          en: It stays tender
        text:
          zh: 24 小时冷却成熟，让肌肉自然松弛。
          en: Twenty-four hours of chilling lets the muscle relax.
        image: /media/art/dish.svg
  - type: table
    title:
      zh: 热鲜肉、冷鲜肉和冷冻肉
      en: Warm, chilled or frozen
    columns:
      - zh: 类型
        en: Kind
      - zh: 温度
        en: Kept at
      - zh: 保存期
        en: Keeps for
      - zh: 口感
        en: Eating
    rows:
      - - zh: 热鲜肉
          en: Warm
        - zh: 常温
          en: Room temperature
        - zh: 当天
          en: The same day
        - zh: 未经成熟，偏紧实
          en: Firm, as it has not matured
      - - zh: 冷鲜肉
          en: Chilled
        - zh: 0 至 4℃
          en: 0 to 4°C
        - zh: 密封包装 3 至 7 天
          en: 3 to 7 days, sealed
        - zh: 柔嫩多汁
          en: Tender and juicy
      - - zh: 冷冻肉
          en: Frozen
        - zh: −18℃ 以下
          en: −18°C or below
        - zh: 数月
          en: Months
        - zh: 解冻时会流失部分肉汁
          en: Loses some juice on thawing
