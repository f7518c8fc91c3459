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
