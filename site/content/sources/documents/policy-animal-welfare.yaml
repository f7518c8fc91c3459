# A sample document. sources/README.md explains how it is written and printed.
period: 2025
reference:
  zh: 制度编号 S-01
  en: Policy S-01
body:
  zh: |
    # 基本要求
    - 本政策适用于公司饲养、运输和屠宰的每一头猪，承运方同样须遵守。
    - 接触活猪的人员须通过福利考核，每年复训，未通过者不得上岗。
    - 驱赶只用挡板和响拍，严禁使用电棒、踢打和拖拽。

    # 饲养
    - 猪应随时喝到清洁的水，有足够的空间同时躺卧，温度和通风与其生长阶段相适应。
    - 每天巡视每一个栏位。伤病猪须及时治疗；无法救治的，由受过培训的人员实施安乐死。
    - 抗菌药只凭兽医处方用于治疗，不得用于促生长。
    - 到 2027 年为全部栏位配备玩具，到 2030 年妊娠母猪群养比例达到 <groupedSows 2030>%。继续试点不断尾饲养。

    # 运输
    - 装车前逐头检查，不能自行行走的猪不得装运。
    - 到自有工厂的车程不超过四小时，夏季避开正午并降低装载密度。

    # 屠宰
    - 到厂的猪与同伴一起休息至少两小时，有饮水和淋浴。
    - 屠宰前必须有效致昏，并逐头确认。福利专员每天抽查录像，发现问题可以停线。
    @policyReview
  en: |
    # General rules
    - This policy covers every pig that we raise, move or slaughter. It binds our hauliers too.
    - Everyone who handles pigs must pass a welfare test, and train again each year.
    - Pigs are moved only with boards and rattles. Electric prods, kicking, beating and dragging are forbidden.

    # On the farm
    - Pigs always have clean water and room for all to lie down, with warmth and air to suit their age.
    - Every pen is checked daily. Sick or injured pigs are treated promptly, and those beyond help are humanely killed by a trained person.
    - Antimicrobials are given only as treatment, on a vet's prescription, and never to speed growth.
    - Every pen will have playthings by 2027, and <groupedSows 2030>% of pregnant sows will live in groups by 2030. Trials of leaving tails undocked go on.

    # On the road
    - Each pig is checked before loading. One that cannot walk unaided does not travel.
    - The journey to our plants takes four hours at most. In summer, trucks avoid midday and carry fewer pigs.

    # At the plant
    - Pigs rest with their pen-mates for at least two hours, with water and showers.
    - Every pig is stunned before slaughter, and each is checked. A welfare officer reviews video daily, and may stop the line.
    @policyReview
