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
  - type: table
    title:
      zh: 本月参考价
      en: This month’s guide prices
    columns:
      - zh: 产品
        en: Feed
      - zh: 散装（元/吨）
        en: Bulk (yuan/t)
      - zh: 袋装（元/吨）
        en: Bagged (yuan/t)
    rows:
      - - zh: 教槽料
          en: Creep
        - zh: 不供应
          en: Not sold
        - 6,800
      - - zh: 保育料
          en: Nursery
        - 3,950
        - 4,030
      - - zh: 生长料
          en: Grower
        - 3,150
        - 3,230
      - - zh: 育肥料
          en: Finisher
        - 2,920
        - 3,000
      - - zh: 哺乳料
          en: Lactation
        - 3,480
        - 3,560
    note:
      zh: 2026 年 12 月出厂价，每月 1 日随原料价格调整。袋装每袋 40 公斤，教槽料每袋 20 公斤。
      en: Ex-mill prices for December 2026, reset on the 1st of each month. Bags hold 40 kg, or 20 kg of creep feed.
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
  - type: facts
    title:
      zh: 订货与结算
      en: Ordering and payment
    items:
      - title:
          zh: 运费
          en: Delivery
        text:
          zh: 50 公里以内免费，超出部分每吨每公里 0.45 元。袋装一吨起订，也可以到厂外中转库自提。
          en: Free within 50 km, then 0.45 yuan a tonne for each further kilometre. Bags start at one tonne, and can be collected from the depot outside the mill.
      - title:
          zh: 付款
          en: Payment
        text:
          zh: 款到发货，按出厂磅单结算。合作满一年的客户可以申请月结。
          en: In advance, by the mill’s weigh ticket. After a year you may apply for a monthly account.
      - title:
          zh: 批量优惠
          en: Volume discount
        text:
          zh: 月用量达到 100 吨，每吨优惠 30 元；达到 300 吨，每吨优惠 50 元，次月返还。
          en: 30 yuan a tonne from 100 tonnes a month and 50 yuan from 300, credited the next month.
      - title:
          zh: 保质期
          en: Shelf life
        text:
          zh: 袋装 60 天，夏季 45 天。料塔中的散装料建议十天内用完。
          en: 60 days in bags, or 45 in summer. Use bulk feed within ten days.
      - title:
          zh: 质量异议
          en: Disputes
        text:
          zh: 到货七天内提出，双方用封存的留样复检。不合格的整批换货，运费由我们承担。
          en: Tell us within seven days, and we retest the sealed sample together. A failed batch is replaced at our cost.
      - title:
          zh: 订货电话
          en: To order
        text:
          zh: 400-000-0003，feed@example.com
          en: 400-000-0003 or feed@example.com
  - type: text
    title:
      zh: 一头猪要备多少料
      en: How much to allow for a pig
    paragraphs:
      - zh: 从 8 公斤养到 120 公斤，一头猪大约吃保育料 35 公斤、生长料 115 公斤、育肥料 145 公斤。存栏一千头的育肥场，后期每天用料近三吨，配一座 20 吨的料塔，每周送一次即可。
        en: From 8 kg to 120 kg, a pig eats about 35 kg of nursery feed, 115 kg of grower and 145 kg of finisher. A thousand pigs near market weight eat almost three tonnes a day, so a 20-tonne bin needs one delivery a week.
  - type: callout
    text:
      zh: 告诉我们猪场的位置和月用量，就近的饲料厂会给您报价。
      en: Tell us where you farm and how much you use, and the nearest mill will quote.
    label:
      zh: 联系饲料销售
      en: Ask for a quotation
    to: /contact
