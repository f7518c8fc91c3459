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
