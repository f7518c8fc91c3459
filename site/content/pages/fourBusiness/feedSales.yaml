title:
  zh: 饲料销售
  en: Feed sales
lead:
  zh: 我们的猪吃什么，就卖给您什么。饲料厂周边 200 公里以内，罐车直送到场。
  en: We sell the same feed that our own pigs eat, delivered by tanker within 200 km of the mill.
blocks:
  - type: table
    title:
      zh: 产品系列
      en: The range
    columns:
      - zh: 产品
        en: Feed
      - zh: 适用阶段
        en: For
      - zh: 粗蛋白
        en: Crude protein
      - zh: 特点
        en: What it does
    rows:
      - - zh: 教槽料
          en: Creep
        - zh: 7 日龄至 8 公斤
          en: 7 days old to 8 kg
        - 18.0%
        - zh: 熟化谷物加乳清粉，易消化
          en: Cooked cereals and whey, easy to digest
      - - zh: 保育料
          en: Nursery
        - zh: 8 至 30 公斤
          en: 8 to 30 kg
        - 16.5%
        - zh: 帮助仔猪平稳度过断奶期
          en: Carries piglets through weaning
      - - zh: 生长料
          en: Grower
        - zh: 30 至 75 公斤
          en: 30 to 75 kg
        - 14.0%
        - zh: 氨基酸平衡，长瘦肉
          en: Balanced amino acids for lean growth
      - - zh: 育肥料
          en: Finisher
        - zh: 75 公斤至出栏
          en: 75 kg to sale
        - 11.5%
        - zh: 低豆粕，降低成本和氨气
          en: Little soy, for lower cost and less ammonia
      - - zh: 哺乳料
          en: Lactation
        - zh: 哺乳母猪
          en: Nursing sows
        - 16.5%
        - zh: 高能量，保持母猪体况
          en: High in energy, to keep the sow in condition
  - type: feature
    title:
      zh: 为什么只送 200 公里
      en: Why we stop at 200 km
    image: /media/art/feed-truck.svg
    paragraphs:
      - zh: 在这个距离内，饲料当天生产、当天送到，司机中途不必停车过夜。每辆罐车固定线路，两次送货之间都要清洗、消毒、烘干。
        en: Within that distance, feed arrives on the day it is made and the driver need not stop overnight. Each tanker keeps to one route, and is washed, disinfected and dried between deliveries.
    points:
      - zh: 散装 5 吨起送，提前两天下单
        en: Bulk orders start at 5 tonnes, with two days’ notice
      - zh: 随车附本批次的检验单
        en: The batch’s test report comes with the load
  - type: callout
    text:
      zh: 告诉我们猪场的位置和月用量，就近的饲料厂会给您报价。
      en: Tell us where you farm and how much you use, and the nearest mill will quote.
    label:
      zh: 联系饲料销售
      en: Ask for a quotation
    to: /contact
