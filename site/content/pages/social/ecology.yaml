title:
  zh: 生态循环
  en: Circular farming
lead:
  zh: 猪场的粪肥怎样回到农田，种粮户怎样申请、该用多少、能省多少钱。
  en: How our manure gets back to the land, and how a grower can apply for it, how much to use and what it saves.
blocks:
  - type: steps
    title:
      zh: 一个完整的循环
      en: Once round the loop
    items:
      - title:
          zh: 养猪
          en: Pigs
        text:
          zh: 粪尿经漏缝地板进入密闭管道。
          en: Manure drops through the floor into closed pipes.
      - title:
          zh: 发酵
          en: Digester
        text:
          zh: 三十天厌氧发酵，产出沼气。
          en: Thirty days without air turn part of it into biogas.
      - title:
          zh: 储存
          en: Store
        text:
          zh: 沼液存到作物需要的季节。
          en: The liquid waits for the season when crops need it.
      - title:
          zh: 还田
          en: Fields
        text:
          zh: 按测土结果，经管网送到地头。
          en: It is piped to each field, in a dose set by soil test.
      - title:
          zh: 收粮
          en: Grain
        text:
          zh: 玉米和小麦回到饲料厂。
          en: Maize and wheat come back to the mill.
  - type: feature
    title:
      zh: 管网铺到地头，农户免费用
      en: Piped to the field, free of charge
    image: /media/art/loop.svg
    paragraphs:
      - zh: 我们已经铺设 5,200 公里管网，覆盖 96 万亩农田。用不用、什么时候用，由农户自己决定；农艺师负责告诉他们该用多少。
        en: We have laid 5,200 km of pipe, serving 64,000 hectares. Growers decide whether and when to use it, and our agronomists tell them how much.
  - type: figures
    title:
      zh: 2025 年这个循环的规模
      en: The loop in 2025
    items:
      - value:
          zh: '1.9'
          en: '190'
        unit:
          zh: 亿立方米
          en: million m³
        label:
          zh: 收集的沼气，用于发电和供热
          en: Of biogas collected for power and heat
      - value:
          zh: '6.8'
          en: 68,000
        unit:
          zh: 万户
          en: growers
        label:
          zh: 使用沼液的农户
          en: Used our digestate
      - value:
          zh: '4.6'
          en: 46,000
        unit:
          zh: 万吨
          en: tonnes
        label:
          zh: 少施的化肥，按对比田推算
          en: Less fertiliser spread, judging by trial plots
      - value:
          zh: '38'
          en: 380,000
        unit:
          zh: 万吨
          en: tonnes
        label:
          zh: 从这些农田收回饲料厂的粮食
          en: Of grain came back from those fields to our mills
  - type: table
    title:
      zh: 常见作物的参考用量
      en: Guide doses for common crops
    columns:
      - zh: 作物
        en: Crop
      - zh: 施用时间
        en: When
      - zh: 沼液（立方米/亩）
        en: Digestate (m³/ha)
      - zh: 可少用化肥
        en: Fertiliser saved
    rows:
      - - zh: 冬小麦
          en: Winter wheat
        - zh: 播种前、返青期
          en: Before sowing and in early spring
        - zh: 8–10
          en: 120–150
        - 45%
      - - zh: 夏玉米
          en: Summer maize
        - zh: 播种前、拔节期
          en: Before sowing and at stem extension
        - zh: 8–12
          en: 120–180
        - 50%
      - - zh: 水稻
          en: Rice
        - zh: 泡田时
          en: At flooding
        - zh: 6–8
          en: 90–120
        - 35%
      - - zh: 果树
          en: Orchards
        - zh: 采果后、萌芽前
          en: After picking and before bud burst
        - zh: 10–14
          en: 150–210
        - 40%
    note:
      zh: 为一季的总量，追肥时兑两倍清水。实际用量以测土结果为准，雨前和土壤封冻期不施。
      en: Totals for a season. Dilute with two parts water on a growing crop. Your soil test sets the real dose, and nothing is spread before rain or on frozen ground.
  - type: chart
    title:
      zh: 用上粪肥的农田
      en: Land fed with our manure
    kind: bar
    unit:
      zh: 万亩
      en: Thousand hectares
    labels:
      - '2021'
      - '2022'
      - '2023'
      - '2024'
      - '2025'
    series:
      - name:
          zh: 还田面积
          en: Area served
        values:
          zh:
            - 61.5
            - 67.5
            - 78
            - 87
            - 96
          en:
            - 41
            - 45
            - 52
            - 58
            - 64
  - type: faq
    title:
      zh: 种粮户常问的问题
      en: What growers ask
    items:
      - title:
          zh: 怎样申请？
          en: How do I apply?
        text:
          zh: 地块在管网范围内的，向村里的管水员登记，或拨打 400-000-0012。农艺师免费取土化验，一周内给出施肥建议卡，用肥前两天预约开阀。
          en: If the pipes reach your land, tell the village operator or call 400-000-0012. An agronomist tests your soil free, and gives you a dosing card within a week. Book the valve two days ahead.
      - title:
          zh: 能省多少钱？
          en: What will I save?
        text:
          zh: 平均每亩每季少花约 110 元化肥钱。粮食卖给谁由您决定，用沼液不附带任何条件。
          en: About 1,650 yuan a hectare each season on fertiliser. There are no conditions, and you may sell your grain to anyone.
      - title:
          zh: 会烧苗吗？
          en: Can it scorch the crop?
        text:
          zh: 浓度过高会。按建议卡施用仍然造成减产的，我们按相邻地块的产量补足差额。2025 年赔付过 14 户。
          en: Yes, if it is too strong. If you follow the card and still lose yield, we make it up to that of the next field. We paid 14 growers in 2025.
      - title:
          zh: 长期使用，土壤会不会出问题？
          en: Is it safe for the soil in the long run?
        text:
          zh: 需要留意磷、盐分和铜锌的积累。我们每年在固定点位取样，任何一项接近限值，该地块就停施一年。
          en: Phosphorus, salt, copper and zinc can build up. We sample fixed points each year, and rest a field for a year if any nears its limit.
  - type: quote
    text:
      zh: 头一年我只敢浇一半的地。收麦的时候两边一比，第二年就全浇了。
      en: The first year I only dared use it on half my land. I compared the two halves at harvest, and the next year I did the lot.
    by:
      zh: 望麦县一位种粮户
      en: A wheat grower in Wangmai County
