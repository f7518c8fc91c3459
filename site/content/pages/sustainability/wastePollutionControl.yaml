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
