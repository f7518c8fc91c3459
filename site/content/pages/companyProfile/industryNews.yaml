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
  - type: callout
    text:
      zh: 想了解猪价和粮价的近期走势？
      en: Looking for recent pig and grain prices?
    label:
      zh: 查看市场资讯
      en: See market news
    to: /securities/marketNews
