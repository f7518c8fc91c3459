title:
  zh: 行业资讯
  en: Industry news
lead:
  zh: 我们的兽医、营养师和分析师，谈猪周期、养殖技术和肉类消费的变化。
  en: Our vets, nutritionists and analysts on the pig cycle, husbandry and the way people buy meat.
blocks:
  - type: live
    title:
      zh: 观察与解读
      en: Notes and analysis
    source: industryNews
  - type: facts
    title:
      zh: 读行业消息常遇到的词
      en: Terms you will meet
    items:
      - title:
          zh: 能繁母猪
          en: Breeding sows
        text:
          zh: 已经配过种、能够继续产仔的母猪。它的数量大致决定十个月后的生猪供应。
          en: Sows that have been mated and can go on farrowing. Their number roughly sets the supply of pigs ten months on.
      - title: PSY
        text:
          zh: 每头母猪一年提供的断奶仔猪数，衡量繁殖效率。禾原 2025 年为 27.6 头。
          en: Piglets weaned per sow per year, the measure of breeding efficiency. Ours was 27.6 in 2025.
      - title:
          zh: 料肉比
          en: Feed conversion
        text:
          zh: 猪每增重一公斤吃掉的饲料公斤数，越低越好。禾原 2025 年为 2.64。
          en: Kilograms of feed for each kilogram gained, so lower is better. Ours was 2.64 in 2025.
      - title:
          zh: 完全成本
          en: Full cost
        text:
          zh: 把饲料、人工、折旧以及管理和财务费用全部摊到每公斤活重上的成本，可以直接与猪价比较。
          en: Feed, labour, depreciation, overheads and interest for each kilogram of live weight. It can be set directly against the pig price.
      - title:
          zh: 猪粮比
          en: Hog-to-maize ratio
        text:
          zh: 每公斤生猪与每公斤玉米的价格之比，用来粗略判断养猪是赚是亏。
          en: 'The price of a kilogram of pig over that of a kilogram of maize: a rough guide to whether farms are making money.'
      - title:
          zh: 二次育肥
          en: Second fattening
        text:
          zh: 买入已经可以出栏的猪，再养一两个月后出售。它不增加头数，却会推迟并加大猪肉供应。
          en: Buying market-ready hogs to feed for another month or two. It adds no pigs, but makes the pork come later and heavier.
      - title:
          zh: 白条
          en: Carcass
        text:
          zh: 屠宰后去掉头、蹄和内脏的胴体，通常劈成两半出售。
          en: A slaughtered pig without head, feet or offal, usually sold in halves.
  - type: callout
    text:
      zh: 想了解猪价和粮价的近期走势？
      en: Looking for recent pig and grain prices?
    label:
      zh: 查看市场资讯
      en: See market news
    to: /securities/marketNews
