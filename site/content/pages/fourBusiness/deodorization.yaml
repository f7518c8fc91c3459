title:
  zh: 除臭系统
  en: Odour control
lead:
  zh: 邻居判断一座猪场好不好，靠的是鼻子。我们的目标是让他们夏天能开窗。
  en: Neighbours judge a pig farm with their noses. Our aim is that they can open their windows in summer.
blocks:
  - type: cards
    title:
      zh: 在三个地方下功夫
      en: Three places to act
    items:
      - title:
          zh: 源头
          en: At the source
        text:
          zh: 低蛋白日粮加上勤排粪，舍内氨气先少三成。
          en: Low-protein feed and frequent emptying of pits cut ammonia in the barn by 30%.
        image: /media/art/grain.svg
      - title:
          zh: 出风口
          en: At the fans
        text:
          zh: 排风集中穿过湿润的填料墙，粉尘和氨被水带走。
          en: Exhaust air passes through a wet, packed wall, which washes out dust and ammonia.
        image: /media/art/pig-house.svg
      - title:
          zh: 场界
          en: At the fence
        text:
          zh: 储存池加盖，外围种三排乔灌木。
          en: Stores are covered, and three rows of trees and shrubs surround the site.
        image: /media/art/farm.svg
  - type: progress
    title:
      zh: 除臭墙的去除率
      en: What the scrubber removes
    items:
      - title:
          zh: 氨气
          en: Ammonia
        text:
          zh: 循环水保持弱酸性时效果最好。
          en: Best when the water is kept slightly acid.
        percent: 90
      - title:
          zh: 粉尘
          en: Dust
        text:
          zh: 许多臭味物质附着在粉尘上。
          en: Much of the smell travels on it.
        percent: 85
      - title:
          zh: 硫化氢
          en: Hydrogen sulphide
        text:
          zh: 由填料上的微生物分解。
          en: Broken down by microbes on the packing.
        percent: 72
      - title:
          zh: 臭气浓度
          en: Odour overall
        text:
          zh: 无风的清晨，近处仍可能闻到气味。
          en: On a still morning there can be some smell close by.
        percent: 76
    note:
      zh: 2025 年夏季在 24 座自有猪场测得的平均值。
      en: Averages from 24 of our farms in the summer of 2025.
