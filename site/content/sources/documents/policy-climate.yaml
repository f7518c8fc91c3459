# A sample document. sources/README.md explains how it is written and printed.
period: 2025
reference:
  zh: 制度编号 E-01
  en: Policy E-01
body:
  zh: |
    # 范围与目标
    - 本政策适用于公司全部猪场、饲料厂和屠宰厂。
    - 到 2030 年，每公斤活重的温室气体排放从 2020 年的 <carbonIntensity 2020> 公斤二氧化碳当量降至 <carbonIntensity 2030> 公斤，可再生能源占用电的 <renewableShare 2030>%。
    - 每年核算并公开排放总量和强度。目标没有完成的，说明原因。

    # 饲料
    - 按生长阶段配料，用氨基酸替代部分豆粕，减少粪污中的氮。
    - 优先采购本地粮食和粮食加工副产品，逐步实测种粮环节的排放。

    # 粪污
    - 新建项目须先落实粪肥消纳土地，再确定养殖规模。
    - 储存池须加盖。沼气用于发电或供热，多余的经火炬燃烧，不得直接排放。
    - 粪肥按测土结果施用，雨前和土壤封冻期间不得施用。

    # 能源
    - 屋面条件允许的猪舍应安装光伏。更换风机和制冷设备时，比较全寿命的能耗。

    # 选址与应急
    - 不在自然保护地和饮用水水源保护区内建场，不占用天然林和天然湿地。
    - 每个场区须备有应对洪水、高温和停电的预案，每年演练一次。
    @policyReview
  en: |
    # Scope and targets
    - This policy covers all our farms, feed mills and slaughter plants.
    - By 2030 we will cut emissions per kilogram of live weight from <carbonIntensity 2020> kg of carbon dioxide equivalent in 2020 to <carbonIntensity 2030> kg, and draw <renewableShare 2030>% of our electricity from renewables.
    - We measure and publish total emissions and intensity every year, and explain any target that we miss.

    # Feed
    - Rations are matched to each stage of growth, and amino acids replace part of the soybean meal, so that manure holds less nitrogen.
    - We prefer local grain and by-products of food milling, and will come to measure the emissions from growing grain.

    # Manure
    - No farm is sized or built until there is land to take its manure.
    - Stores are covered. Biogas is used for power or heat, and any surplus is flared, never vented.
    - Manure is spread at rates set by soil tests, and never before rain or on frozen ground.

    # Energy
    - Barns get solar panels wherever the roof allows. New fans and chillers are chosen on the energy they use over their whole life.

    # Siting and emergencies
    - We do not build in nature reserves or drinking-water protection zones, or on natural forest or wetland.
    - Each site keeps a plan for floods, heat and power cuts, and rehearses it every year.
    @policyReview
