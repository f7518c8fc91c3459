title:
  zh: 价值育种
  en: Breeding for value
lead:
  zh: 我们不追单项纪录。一头好种猪，要让养猪的、卖肉的和吃肉的都满意。
  en: We do not chase single records. A good breeding pig has to satisfy the farmer, the butcher and the cook.
blocks:
  - type: chart
    title:
      zh: 选种时各项性状的权重
      en: What we select for
    intro:
      zh: 每个性状按它在整条产业链上的经济贡献加权，每年复核一次。
      en: Each trait is weighted by what it earns along the whole chain, and the weights are reviewed yearly.
    kind: donut
    unit:
      zh: 权重（%）
      en: Weight in the index (%)
    labels:
      - zh: 饲料效率
        en: Feed efficiency
      - zh: 繁殖力
        en: Fertility
      - zh: 生长速度
        en: Growth
      - zh: 健康与肢蹄
        en: Health and sound legs
      - zh: 肉质
        en: Meat quality
    series:
      - name:
          zh: 权重
          en: Weight
        values:
          - 28
          - 24
          - 18
          - 16
          - 14
  - type: feature
    title:
      zh: 把屠宰线上的数据送回育种场
      en: From the cutting room back to the herd
    image: /media/art/lab.svg
    paragraphs:
      - zh: 因为猪场和工厂都是自己的，每一头猪的背膘、肉色和滴水损失都能对应到它的父母。这些记录和基因型一起，决定下一代留谁做种。
        en: Because we own both the farms and the plants, each pig’s backfat, meat colour and drip loss can be matched to its parents. Those records, with its genotype, decide which animals breed the next generation.
  - type: figures
    items:
      - value: 12,000
        label:
          zh: 核心群母猪（头）
          en: Nucleus sows
      - value: 86,000
        label:
          zh: 每年性能测定（头）
          en: Pigs performance-tested a year
      - value: '3'
        unit:
          zh: 个品种
          en: breeds
        label:
          zh: 大白、长白、杜洛克
          en: Large White, Landrace and Duroc
