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
    image: /media/art/fields.svg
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
  - type: callout
    text:
      zh: 连片 2,000 亩以上、距猪场五公里以内的农田，都可以申请评估。
      en: We will assess any block of 130 hectares or more within 5 km of a pig farm.
    label:
      zh: 申请评估
      en: Ask for an assessment
    to: /contact
