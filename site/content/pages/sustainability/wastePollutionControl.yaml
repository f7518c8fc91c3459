title:
  zh: 废弃物与污染防治
  en: Waste and pollution
lead:
  zh: 能回到土地的，处理好再回去；不能回去的，每一公斤都要有去向。
  en: What can go back to the land is treated and returned. What cannot is accounted for by the kilogram.
blocks:
  - type: table
    title:
      zh: 每一类废弃物去了哪里
      en: Where each kind goes
    columns:
      - zh: 类别
        en: Waste
      - zh: 处理方式
        en: Treatment
      - zh: 去向
        en: Destination
    rows:
      - - zh: 固体粪便
          en: Solid manure
        - zh: 55℃ 以上堆肥至少七天
          en: Composted above 55°C for at least a week
        - zh: 果园和菜地
          en: Orchards and market gardens
      - - zh: 粪水
          en: Slurry
        - zh: 厌氧发酵后密闭储存
          en: Digested, then stored under cover
        - zh: 按测土结果还田
          en: Fields, dosed by soil test
      - - zh: 病死猪
          en: Fallen stock
        - zh: 高温高压化制
          en: Rendered under heat and pressure
        - zh: 工业油脂
          en: Industrial fats
      - - zh: 针头与药瓶
          en: Needles and vials
        - zh: 专柜存放，领一交一
          en: Locked away, and counted out and back
        - zh: 有资质的处置单位
          en: A licensed contractor
      - - zh: 废旧滤材与包装
          en: Filters and packaging
        - zh: 消毒后分类
          en: Disinfected and sorted
        - zh: 回收或焚烧发电
          en: Recycling or energy recovery
  - type: table
    title:
      zh: 产生量与排放量
      en: What we produce and release
    columns:
      - zh: 指标
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 固体粪便（万吨）
          en: Solid manure (kt)
        - zh: '118'
          en: 1,180
        - zh: '125'
          en: 1,250
        - zh: '134'
          en: 1,340
      - - zh: 粪污资源化利用率
          en: Manure put to use
        - 96%
        - 97%
        - 98%
      - - zh: 危险废物（吨）
          en: Hazardous waste (t)
        - '612'
        - '588'
        - '560'
      - - zh: 包装与滤材（吨）
          en: Packaging and filters (t)
        - 7,900
        - 8,300
        - 8,600
      - - zh: 其中回收
          en: Of which recycled
        - 52%
        - 59%
        - 66%
      - - zh: 屠宰废水化学需氧量（吨）
          en: COD in plant effluent (t)
        - '84'
        - '95'
        - '103'
      - - zh: 屠宰废水氨氮（吨）
          en: Ammonia nitrogen in it (t)
        - '6.1'
        - '6.8'
        - '7.2'
    note:
      zh: 猪场不设排污口。屠宰废水经厂内处理后进入市政污水厂，排放量随屠宰量增加。固体粪便按系数估算，其余为称重或在线监测数据。
      en: Farms have no outfall. Plant effluent is treated and then goes to the municipal works, and has grown with throughput. Manure is estimated from factors; the rest is weighed or metered.
  - type: feature
    title:
      zh: 最难管的是氨气
      en: Ammonia is the hard one
    image: /media/art/scrubber.svg
    paragraphs:
      - zh: 氨气不从某一根烟囱排出，而是从猪舍、储存池和施过肥的田里散发。它既是臭味的来源，也会在空气中形成细颗粒物。我们估算每出栏一头猪排放 1.6 公斤，比 2020 年少三成。
        en: Ammonia has no chimney. It rises from barns, stores and freshly manured fields, and causes both smell and fine particles in the air. We estimate 1.6 kg for each pig sold, three tenths less than in 2020.
      - zh: 剩下的排放近一半发生在施肥的时候，所以下一步是把地表浇灌改为注入土中。
        en: Nearly half of what remains escapes during spreading, so the next step is to inject digestate into the soil instead.
  - type: progress
    title:
      zh: 设施覆盖率
      en: Share of our farms equipped
    items:
      - title:
          zh: 储存池加盖
          en: Covered slurry stores
        text:
          zh: 减少氨气和臭味，也挡住雨水。
          en: They keep ammonia and smell in, and rain out.
        percent: 100
      - title:
          zh: 出风除臭
          en: Odour scrubbers
        text:
          zh: 离村庄近的猪场优先安装。
          en: Farms nearest to villages were fitted first.
        percent: 88
      - title:
          zh: 沼气发电
          en: Biogas generators
        text:
          zh: 其余猪场的沼气用于供热或经火炬燃烧。
          en: The rest burn their gas for heat, or flare it.
        percent: 57
      - title:
          zh: 在线氨气监测
          en: Live ammonia monitors
        text:
          zh: 装在下风向的场界上。
          en: Mounted on the downwind fence.
        percent: 73
  - type: checklist
    title:
      zh: 2030 年之前要做到
      en: To be done by 2030
    points:
      - zh: 全部猪场装上出风除臭设施，每头猪的氨排放降到 1.2 公斤
        en: Scrubbers on every farm, and ammonia down to 1.2 kg a pig
      - zh: 包装与滤材的回收率达到 85%，零售托盒全部改用单一材质
        en: 85% of packaging and filters recycled, and every retail tray made of one material
      - zh: 推广无针注射，使废弃针头比 2025 年减少一半
        en: Needle-free vaccination, to halve the needles discarded in 2025
      - zh: 以上目标由环保总监负责，处置单位每年现场核查一次
        en: A yearly visit to every waste contractor, under the director of environment, who answers for these targets
