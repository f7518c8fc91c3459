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
      zh: 价格怎样计算
      en: How the price is worked out
    columns:
      - zh: 项目
        en: Item
      - zh: 规则
        en: Rule
    rows:
      - - zh: 超重
          en: Extra weight
        - zh: 后备母猪以 50 公斤为基础，超出部分每公斤加 18 元
          en: Gilts are priced at 50 kg, plus 18 yuan for each kilogram over
      - - zh: 批量
          en: Volume
        - zh: 一次 200 头以上优惠 3%，500 头以上优惠 5%
          en: 3% off from 200 head, and 5% from 500
      - - zh: 公猪等级
          en: Boar grade
        - zh: 表中为一级公猪；指数居同批前 10% 的特级公猪加价五成
          en: The list is for first grade; boars in the top 10% of their batch cost half as much again
      - - zh: 运费
          en: Transport
        - zh: 空气过滤专车每公里 12 元，按单程计，含运输保险
          en: 12 yuan a kilometre, one way, by air-filtered truck and insured
      - - zh: 锁价
          en: Price hold
        - zh: 付三成定金后锁定六十天，余款在发运前付清
          en: A 30% deposit holds the price for sixty days; the rest is due before dispatch
    note:
      zh: 例：100 头平均 55 公斤的二元母猪，运距 300 公里，猪款 189,000 元，运费 3,600 元。
      en: For example, 100 crossbred gilts averaging 55 kg cost 189,000 yuan, and 3,600 more to carry 300 km.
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
  - type: feature
    title:
      zh: 订购精液
      en: Ordering semen
    image: /media/art/semen-doses.svg
    paragraphs:
      - zh: 青穗和柳湾两座公猪站每周一、三、五采精，供应杜洛克、大白和长白三个品种。前一天 16:00 前下单，300 公里以内当天送到场外交接点，更远的次日送达。
        en: Our studs at Qingsui and Liuwan collect from Duroc, Large White and Landrace boars on Mondays, Wednesdays and Fridays. Order by 16:00 the day before. Doses reach your gate the same day within 300 km, and the next day beyond.
    points:
      - zh: 每份 80 毫升，20 份起订，100 份以上免运费
        en: Doses are 80 ml. The smallest order is 20, and delivery is free from 100
      - zh: 每头母猪一个情期按两份准备
        en: Allow two doses for each sow served
      - zh: 收货后放入 17℃ 恒温箱，避光，不要放进冰箱
        en: Keep them dark in a cabinet at 17°C, never in a fridge
      - zh: 订购：400-000-0002，breeding@example.com
        en: 'To order: 400-000-0002 or breeding@example.com'
  - type: faq
    title:
      zh: 关于报价
      en: About these prices
    items:
      - title:
          zh: 价格多久调整一次？
          en: How often do prices change?
        text:
          zh: 种猪每周五公布下一周的价格，主要随商品猪行情变化。精液价格每年调整一次，签订年度合同的客户全年不变。
          en: Next week’s prices for stock are posted each Friday, and mostly follow the hog market. Semen is repriced once a year, and never during a yearly contract.
      - title:
          zh: 表中的数量不够怎么办？
          en: What if I need more than is listed?
        text:
          zh: 表中只是本周可以发运的头数。大批量引种请提前三到六个月签约，我们按您的进猪计划安排配种，保证来自同一个猪场。
          en: The list shows only what can leave this week. For a large order, sign three to six months ahead, and we will breed to your schedule on a single farm.
      - title:
          zh: 可以指定某一头公猪的精液吗？
          en: Can I choose a particular boar?
        text:
          zh: 纯种繁育的客户可以按系谱和指数指定，每份加收 25 元，我们会帮您核对亲缘关系，避免近交。生产商品猪用混合精液即可。
          en: Pedigree breeders can, for 25 yuan more a dose, and we check the relationship to avoid inbreeding. For market hogs, pooled semen does just as well.
      - title:
          zh: 选猪以后有个别不满意，能换吗？
          en: Can I reject an animal after choosing?
        text:
          zh: 发运前可以随时更换。到场后的质量问题按三包规则处理。
          en: Yes, at any time before dispatch. After delivery, our three guarantees apply.
  - type: callout
    text:
      zh: 还没确定引哪个品种？先看各品种的测定成绩和引种方案。
      en: Not sure which breed you need? Compare their test results and our stocking plans.
    label:
      zh: 品种与引种
      en: Breeds and stocking
    to: /pigSales
