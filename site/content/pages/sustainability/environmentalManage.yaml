title:
  zh: 环境管理
  en: Environmental management
lead:
  zh: 一座猪场能建多大，先看周围的土地和水能承受多少。
  en: How large a farm may be depends first on what the land and water around it can bear.
blocks:
  - type: timeline
    title:
      zh: 一座猪场的环保账
      en: Through the life of a farm
    items:
      - when:
          zh: 选址
          en: Siting
        title:
          zh: 先算土地，再定规模
          en: Land first, size second
        text:
          zh: 避开水源地和保护区，按周边农田能消纳的养分确定存栏上限。
          en: We stay clear of water sources and reserves, and cap the herd at what nearby fields can take.
      - when:
          zh: 建设
          en: Building
        title:
          zh: 环保设施先于猪进场
          en: Treatment before pigs
        text:
          zh: 防渗、雨污分流和除臭设施验收合格后，才允许进猪。
          en: No pig arrives until the liners, drains and scrubbers have passed inspection.
      - when:
          zh: 运行
          en: Running
        title:
          zh: 上下游都有监测井
          en: Wells upstream and down
        text:
          zh: 地下水每季度、土壤每年由第三方取样，结果贴在村务公开栏。
          en: An outside laboratory samples groundwater quarterly and soil yearly. Results go on the village notice board.
      - when:
          zh: 退出
          en: Closing
        title:
          zh: 把地还成耕地
          en: Back to farmland
        text:
          zh: 建场时剥离的表土单独保存，关场后用于复垦。
          en: Topsoil lifted during building is kept, to restore the site.
  - type: figures
    title:
      zh: 2025 年
      en: In 2025
    items:
      - value:
          zh: '4.6'
          en: '460'
        unit:
          zh: 亿元
          en: million yuan
        label:
          zh: 环保投入
          en: Spent on environmental work
      - value: '620'
        unit:
          zh: 人
          en: people
        label:
          zh: 专职环保人员
          en: Employed on it full time
      - value: '2'
        unit:
          zh: 起
          en: notices
        label:
          zh: 收到整改通知，均已完成整改
          en: From regulators, both since resolved
  - type: table
    title:
      zh: 合规与监测记录
      en: Compliance and monitoring
    columns:
      - zh: 指标
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 环保投入（亿元）
          en: Spending (million yuan)
        - zh: '4.1'
          en: '410'
        - zh: '4.3'
          en: '430'
        - zh: '4.6'
          en: '460'
      - - zh: 内部环保审核（场次）
          en: Internal audits
        - '152'
        - '188'
        - '204'
      - - zh: 地下水样品达标率
          en: Groundwater samples within limits
        - 98.6%
        - 99.1%
        - 99.4%
      - - zh: 监管整改通知（起）
          en: Regulators’ notices
        - '5'
        - '3'
        - '2'
      - - zh: 罚款（万元）
          en: Fines (thousand yuan)
        - zh: '38'
          en: '380'
        - zh: '12'
          en: '120'
        - '0'
      - - zh: 重大环境事件
          en: Serious incidents
        - '0'
        - '0'
        - '0'
    note:
      zh: 涵盖全部猪场、饲料厂和屠宰厂。投入包括设施建设和运行费用。
      en: Covers every farm, mill and plant. Spending includes both building and running costs.
  - type: faq
    title:
      zh: 2025 年的两份整改通知
      en: The two notices of 2025
    items:
      - title:
          zh: 四月，柳湾：沼液管道渗漏
          en: 'April, Liuwan: a leaking digestate pipe'
        text:
          zh: 一段田间管道被农机压裂，约 40 立方米沼液流入排水沟，没有进入河道。我们当天封堵并抽回，随后把全部过路管段加上钢套管，并加装压力骤降自动关阀。
          en: A tractor cracked a field pipe, and about 40 m³ ran into a ditch, though not to the river. We dammed it and pumped it back that day. Every track crossing now has a steel sleeve, and valves close if the pressure drops.
      - title:
          zh: 九月，望麦：在线监测中断
          en: 'September, Wangmai: a gap in monitoring'
        text:
          zh: 屠宰厂排水口的氨氮分析仪故障 31 小时，没有按时报告。其间的人工留样均达标。四座工厂现在都有备用仪器，数据中断一小时即通知总部。
          en: The ammonia analyser on a plant’s outfall was down for 31 hours, and we were late to report it. Hand samples from that time were within limits. All four plants now have a spare, and head office is told after an hour’s gap.
  - type: feature
    title:
      zh: 谁对环境负责
      en: Who answers for the environment
    image: /media/art/shelter-belt.svg
    paragraphs:
      - zh: 场长是本场的第一责任人。场里的环保员由总部环保部门直接管理，发现储存池液位超过警戒线时，有权停止进猪。环保总监每月向总裁报告，每半年向董事会报告。
        en: Each manager answers for their own site. Its environmental officer works for head office, and can stop pigs arriving if the store is above its warning level. The director of environment reports monthly to the chief executive, and twice a year to the board.
    points:
      - zh: 每个场所每年审核一次，汛期前演练一次泄漏处置
        en: Every site is audited yearly, and rehearses a spill before the rains
      - zh: 目标是零处罚，并在 2028 年前让全部猪场装上场界氨气监测
        en: We aim for no penalties, and for ammonia monitors at every farm fence by 2028
  - type: callout
    title:
      zh: 禾原生态科技
      en: Heyuan Ecology
    text:
      zh: 我们的兄弟公司负责运营还田管网和有机肥厂。
      en: Our sister company runs the field pipelines and compost works.
    label:
      zh: 访问网站
      en: Visit its site
    to: sisterCompany
