title:
  zh: 高标准农田
  en: High-standard farmland
lead:
  zh: 把零碎、怕旱又怕涝的地，整成浇得上、排得出、农机进得去的良田。
  en: We turn scattered plots, prone to both drought and flood, into fields that can be watered, drained and worked by machine.
blocks:
  - type: feature
    title:
      zh: 水和肥走同一根管
      en: Water and manure share one pipe
    image: /media/art/irrigation.svg
    paragraphs:
      - zh: 我们在建设灌溉系统时一并接入猪场的沼液，在首部按比例混合。农户刷卡开阀，浇水的同时就施了肥。
        en: When we build the irrigation we also connect the farm’s digestate, which is blended in at the pump house. A grower opens the valve with a card, and feeds the crop while watering it.
    points:
      - zh: 平整田块，配套机耕路和排水沟
        en: Levelled plots, with tracks and drains
      - zh: 每 200 亩设一个土壤监测点
        en: A soil monitoring point for every 13 hectares
      - zh: 承包关系不变，建成后交村集体管理
        en: Land rights stay as they were, and the village runs the system
  - type: table
    title:
      zh: 建设内容与造价
      en: The works and their cost
    columns:
      - zh: 工程
        en: Work
      - zh: 标准
        en: Standard
      - zh: 元/亩
        en: Yuan/ha
    rows:
      - - zh: 土地平整
          en: Levelling
        - zh: 单块不小于 50 亩，耕作层不薄于 25 厘米
          en: Plots of 3.3 ha or more, with 25 cm of topsoil
        - zh: '520'
          en: 7,800
      - - zh: 灌溉与施肥管网
          en: Water and manure pipes
        - zh: 埋深 80 厘米，每 50 米一个出水口
          en: Laid 80 cm deep, with an outlet every 50 m
        - zh: 1,050
          en: 15,750
      - - zh: 排水
          en: Drains
        - zh: 十年一遇的暴雨，两天内排干
          en: Clear a ten-year storm in two days
        - zh: '380'
          en: 5,700
      - - zh: 机耕路
          en: Tracks
        - zh: 宽四米，通到每一块田
          en: 4 m wide, reaching every plot
        - zh: '450'
          en: 6,750
      - - zh: 林网与监测
          en: Shelter belts and monitoring
        - zh: 乡土树种，土壤每年取样
          en: Native trees, and yearly soil samples
        - zh: '200'
          en: 3,000
      - - zh: 合计
          en: Total
        - zh: 平原地区参考价
          en: Guide price on level land
        - zh: 2,600
          en: 39,000
  - type: table
    title:
      zh: 望麦县示范区的五年
      en: Five years at the Wangmai pilot
    columns:
      - zh: 指标
        en: Measure
      - zh: 建设前
        en: Before
      - '2025'
    rows:
      - - zh: 小麦产量
          en: Wheat yield
        - zh: 470 公斤/亩
          en: 7.05 t/ha
        - zh: 545 公斤/亩
          en: 8.18 t/ha
      - - zh: 化肥用量
          en: Mineral fertiliser
        - zh: 62 公斤/亩
          en: 930 kg/ha
        - zh: 34 公斤/亩
          en: 510 kg/ha
      - - zh: 土壤有机质
          en: Soil organic matter
        - 1.4%
        - 1.8%
      - - zh: 浇一遍地的时间
          en: Time to water every field
        - zh: 12 天
          en: 12 days
        - zh: 4 天
          en: 4 days
  - type: text
    title:
      zh: 示范区的账
      en: The pilot’s accounts
    paragraphs:
      - zh: 望麦示范区共 6,200 亩，涉及四个村，2020 年建成，总投资约 1,600 万元。原来的 2,300 多块地合并成 118 块，填平田埂和废沟后，还多出了 140 亩耕地。小麦和玉米两季合计，增产、省肥和省工每亩每年约 620 元，扣除运行维护费用，五年左右可以抵回投资。
        en: The Wangmai pilot covers 413 hectares in four villages, and was finished in 2020 for about 16 million yuan. Some 2,300 plots became 118, and filling old banks and ditches added nine hectares. Over the wheat and maize crops together, higher yields and savings in fertiliser and labour are worth about 9,300 yuan a hectare each year. After upkeep, that repays the work in about five years.
  - type: steps
    title:
      zh: 一个项目怎样推进
      en: How a project runs
    items:
      - title:
          zh: 测绘
          en: Survey
        text:
          zh: 测地形、取土样、查水源，约三周。
          en: Three weeks to map the ground, sample the soil and check the water.
      - title:
          zh: 村民表决
          en: Village vote
        text:
          zh: 方案和地块调整图公示，三分之二以上农户同意才开工。
          en: The plan and new plot lines are posted, and two thirds of households must agree.
      - title:
          zh: 施工
          en: Build
        text:
          zh: 安排在秋收之后，分片进行，尽量不误农时。
          en: Work starts after the autumn harvest, one section at a time, so as not to lose a crop.
      - title:
          zh: 移交
          en: Hand over
        text:
          zh: 试运行一个灌溉季，培训两名管水员，保修三年。
          en: We run it for a season, train two operators and guarantee it for three years.
  - type: faq
    title:
      zh: 村里最关心的事
      en: What villages ask
    items:
      - title:
          zh: 钱由谁出？
          en: Who pays?
        text:
          zh: 沼液管网和首部由禾原出资，约占总造价的三成。其余由村集体申请农田建设资金，或由经营主体承担，不向农户摊派。
          en: We pay for the digestate pipes and pump house, about three tenths of the total. The rest comes from farmland grants or whoever farms the block, never from a levy on households.
      - title:
          zh: 建成以后还要交什么钱？
          en: What does it cost to use?
        text:
          zh: 沼液免费。浇水按电表计费，每亩每次约 12 元，其中两元留作维修基金。
          en: Digestate is free. Watering is metered at about 180 yuan a hectare each time, of which 30 goes into a repair fund.
  - type: callout
    text:
      zh: 连片 2,000 亩以上、距猪场五公里以内的农田，都可以申请评估。
      en: We will assess any block of 130 hectares or more within 5 km of a pig farm.
    label:
      zh: 申请评估
      en: Ask for an assessment
    to: /contact
