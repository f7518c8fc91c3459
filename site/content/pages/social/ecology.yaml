title:
  zh: 生态循环
  en: Circular farming
lead:
  zh: 养猪和种地本来就是一件事的两半。我们做的，是用管网和化验把它们重新接起来。
  en: Keeping pigs and growing crops were always two halves of one job. We use pipes and soil tests to join them up again.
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
    image: /media/art/fields.svg
    paragraphs:
      - zh: 我们已经铺设 5,200 公里管网，覆盖 96 万亩农田。用不用、什么时候用，由农户自己决定；农艺师负责告诉他们该用多少。
        en: We have laid 5,200 km of pipe, serving 64,000 hectares. Growers decide whether and when to use it, and our agronomists tell them how much.
  - type: quote
    text:
      zh: 头一年我只敢浇一半的地。收麦的时候两边一比，第二年就全浇了。
      en: The first year I only dared use it on half my land. I compared the two halves at harvest, and the next year I did the lot.
    by:
      zh: 望麦县一位种粮户
      en: A wheat grower in Wangmai County
