title:
  zh: 猪场设计
  en: Farm design
lead:
  zh: 我们设计的猪场，自己先住过、养过、修过。图纸上的每一处细节，都来自一次教训。
  en: We have lived on, stocked and repaired the farms we design. Every detail in the drawings was learned the hard way.
blocks:
  - type: feature
    title:
      zh: 先排生产节奏，再画房子
      en: Plan the flow of pigs, then draw the buildings
    image: /media/art/blueprint.svg
    paragraphs:
      - zh: 每周配多少头母猪，决定了需要几间产房、几间保育舍。猪只朝一个方向流动，净道和污道永不交叉，日后的防疫就省下一半力气。
        en: The number of sows mated each week decides how many farrowing and nursery rooms you need. If pigs move only one way, and clean and dirty routes never cross, half the work of biosecurity is already done.
  - type: table
    title:
      zh: 三种标准方案
      en: Three standard designs
    columns:
      - zh: 方案
        en: Design
      - zh: 规模
        en: Size
      - zh: 占地
        en: Land
      - zh: 定员
        en: Staff
      - zh: 工期
        en: To build
    rows:
      - - zh: 家庭育肥场
          en: Family finishing farm
        - zh: 存栏 2,400 头
          en: 2,400 places
        - zh: 12 亩
          en: 0.8 ha
        - '2'
        - zh: 4 个月
          en: 4 months
      - - zh: 母猪场
          en: Sow farm
        - zh: 母猪 3,000 头
          en: 3,000 sows
        - zh: 75 亩
          en: 5 ha
        - '28'
        - zh: 9 个月
          en: 9 months
      - - zh: 自繁自养场
          en: Farrow-to-finish farm
        - zh: 年出栏 7 万头
          en: 70,000 pigs a year
        - zh: 270 亩
          en: 18 ha
        - '90'
        - zh: 14 个月
          en: 14 months
  - type: table
    title:
      zh: 投资与配套条件
      en: Cost and services
    columns:
      - zh: 方案
        en: Design
      - zh: 投资（万元）
        en: Cost (million yuan)
      - zh: 日用水（吨）
        en: Water (t/day)
      - zh: 变压器（千伏安）
        en: Power (kVA)
    rows:
      - - zh: 家庭育肥场
          en: Family finishing
        - zh: '390'
          en: '3.9'
        - '20'
        - '100'
      - - zh: 母猪场
          en: Sow farm
        - zh: 4,200
          en: '42'
        - '90'
        - '800'
      - - zh: 自繁自养场
          en: Farrow-to-finish
        - zh: 9,800
          en: '98'
        - '370'
        - 2,000
    note:
      zh: 2026 年估算，含土建、设备和还田型粪污设施，不含土地、种猪和流动资金。
      en: Estimates for 2026, with buildings, equipment and manure storage, but no land, stock or working capital.
  - type: checklist
    title:
      zh: 看地之前，先核对这几条
      en: Check these before you look at a site
    points:
      - zh: 不在禁养区、水源保护区和永久基本农田内，能办理设施农用地备案
        en: It is outside no-livestock zones, water reserves and protected farmland, and can be registered for farm buildings
      - zh: 距村庄 500 米以上，位于常年主导风向的下风侧
        en: It is at least 500 m from a village, and downwind of it
      - zh: 三公里内没有屠宰场、活畜市场和无害化处理场
        en: There is no slaughter plant, livestock market or rendering works within 3 km
      - zh: 地势高于五十年一遇的洪水位，雨天也能通行重车
        en: It lies above the fifty-year flood line, on a road that takes trucks in the wet
      - zh: 周边有足够的农田消纳粪肥，每五头存栏猪约需一亩
        en: 'Nearby fields can take the manure: about a hectare for every 75 pig places'
  - type: steps
    title:
      zh: 合作过程
      en: How a project runs
    items:
      - title:
          zh: 踏勘
          en: Survey
        text:
          zh: 查地形、风向、水源和周边农田。
          en: We study the ground, wind, water and nearby fields.
      - title:
          zh: 设计
          en: Design
        text:
          zh: 工艺、建筑、环保一并出图。
          en: Process, buildings and treatment are drawn together.
      - title:
          zh: 监造
          en: Build
        text:
          zh: 工程师驻场，逐间做气密测试。
          en: Our engineer stays on site, and tests each room for leaks.
      - title:
          zh: 陪产
          en: Start up
        text:
          zh: 场长带队，陪您养完第一批猪。
          en: One of our managers sees you through the first batch.
  - type: faq
    title:
      zh: 费用与案例
      en: Fees and a case
    items:
      - title:
          zh: 设计费怎么算？
          en: What is the fee?
        text:
          zh: 只做设计，收工程投资的 2%；加上监造和陪产为 4.5%。签约、交图和验收时分别支付三成、四成和三成。初次踏勘只收差旅费。
          en: Design alone is 2% of the building cost, or 4.5% with supervision and start-up. You pay 30% on signing, 40% for the drawings and 30% on acceptance. The first survey costs only our travel.
      - title:
          zh: 必须买禾原的设备和种猪吗？
          en: Must I buy your equipment or stock?
        text:
          zh: 不必。图纸只写性能参数，不指定品牌，您可以自行招标。
          en: No. The drawings specify performance, not brands, and you can run your own tender.
      - title:
          zh: 有建成的项目可以参考吗？
          en: Is there a finished project to look at?
        text:
          zh: 白鹭滩一座 3,000 头母猪场于 2024 年投产，工期比计划多了三周，决算超出概算 2.6%，主要因为雨季地基处理。第二年每头母猪提供断奶仔猪 27.1 头。可致电 400-000-0006 预约与场主交流。
          en: A 3,000-sow farm in Bailutan opened in 2024, three weeks late and 2.6% over estimate, mostly from groundwork in the rains. In its second year it weaned 27.1 piglets a sow. Call 400-000-0006 to talk to the owner.
