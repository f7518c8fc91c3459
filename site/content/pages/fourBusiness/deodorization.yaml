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
        image: /media/art/pellets.svg
      - title:
          zh: 出风口
          en: At the fans
        text:
          zh: 排风集中穿过湿润的填料墙，粉尘和氨被水带走。
          en: Exhaust air passes through a wet, packed wall, which washes out dust and ammonia.
        image: /media/art/scrubber.svg
      - title:
          zh: 场界
          en: At the fence
        text:
          zh: 储存池加盖，外围种三排乔灌木。
          en: Stores are covered, and three rows of trees and shrubs surround the site.
        image: /media/art/shelter-belt.svg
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
  - type: facts
    title:
      zh: 除臭墙的设计参数
      en: Scrubber design figures
    items:
      - title:
          zh: 过风速度
          en: Air speed
        text:
          zh: 每秒不超过 1.5 米，即每一万立方米小时风量约需两平方米墙面。
          en: At most 1.5 m a second, or about 2 m² of wall for each 10,000 m³ an hour.
      - title:
          zh: 填料
          en: Packing
        text:
          zh: 聚丙烯网格，厚 60 厘米，寿命约八年。
          en: Polypropylene mesh, 60 cm deep, which lasts about eight years.
      - title:
          zh: 增加的风阻
          en: Added resistance
        text:
          zh: 30 至 50 帕。老式风机可能需要更换，否则夏季通风量会不足。
          en: 30 to 50 Pa. Older fans may need replacing, or the barn will be short of air in summer.
      - title:
          zh: 循环水
          en: Water
        text:
          zh: 酸碱度自动保持在 6.0 至 6.8，排出的含氮废水并入沼液还田。
          en: Held at pH 6.0 to 6.8. What is drained off is rich in nitrogen, and joins the digestate.
      - title:
          zh: 维护
          en: Upkeep
        text:
          zh: 每周检查喷头，每月冲洗填料。冬季水池需要保温。
          en: Check nozzles weekly and rinse the packing monthly. The sump needs insulating in winter.
  - type: table
    title:
      zh: 规模与费用
      en: Size and cost
    columns:
      - zh: 育肥存栏（头）
        en: Finishing places
      - zh: 墙面
        en: Wall
      - zh: 投资（万元）
        en: Cost (thousand yuan)
      - zh: 每头运行费（元）
        en: Yuan a pig to run
    rows:
      - - 2,400
        - 58 m²
        - zh: '17'
          en: '170'
        - '5.5'
      - - 5,000
        - 120 m²
        - zh: '33'
          en: '330'
        - '5.0'
      - - 10,000
        - 240 m²
        - zh: '62'
          en: '620'
        - '4.6'
    note:
      zh: 2026 年参考价，按每头猪夏季每小时通风 120 立方米计算。安装约三周，不必转猪。
      en: Guide prices for 2026, at a summer airflow of 120 m³ an hour for each pig. Fitting takes three weeks, with the pigs in place.
  - type: text
    title:
      zh: 案例：离村庄六百米的猪场
      en: 'Case: a farm 600 m from a village'
    paragraphs:
      - zh: 白鹭滩一座存栏五千头的客户猪场，2024 年夏天被投诉 21 次。我们请六户村民记了一个月的气味日记，发现气味集中在傍晚排粪和无风的清晨。猪场加装除臭墙、给储存池加盖，并把排粪改到中午。2025 年夏天的投诉是 3 次。
        en: A customer’s 5,000-place farm in Bailutan drew 21 complaints in the summer of 2024. Six households kept a smell diary for a month, which pointed to the evening emptying of pits and to still mornings. The farm fitted a scrubber, covered its store and moved the emptying to midday. The next summer it had three complaints.
  - type: faq
    title:
      zh: 安装之前
      en: Before you order
    items:
      - title:
          zh: 喷除臭剂不是更便宜吗？
          en: Would a deodorant spray not be cheaper?
        text:
          zh: 我们试过七种，多数只能遮盖几个小时，按全年计算并不便宜。它适合清理储存池时临时使用。
          en: We have tried seven. Most only mask the smell for a few hours, and over a year they are not cheap. They are useful while a store is being emptied.
      - title:
          zh: 开放式猪舍能装吗？
          en: Can it go on an open-sided barn?
        text:
          zh: 不能。除臭墙要求排风集中在一端。自然通风的猪舍，应先从饲料、勤清粪和储存池加盖做起。
          en: No. A scrubber needs all the air to leave at one end. With natural ventilation, start with the feed, frequent cleaning and a cover on the store.
      - title:
          zh: 效果写进合同吗？
          en: Is performance in the contract?
        text:
          zh: 写。投运后的第一个夏天由第三方检测，氨气去除率低于 80% 的，我们免费整改，直到达标。
          en: Yes. An outside laboratory tests it in the first summer. If it removes less than 80% of the ammonia, we put it right at our own cost.
  - type: callout
    text:
      zh: 我们可以先到场界测一次氨气和臭气浓度，再判断是否需要除臭墙。
      en: We can measure ammonia and odour at your fence first, and tell you whether you need a scrubber at all.
    label:
      zh: 预约检测
      en: Book a measurement
    to: /contact
