title:
  zh: 风险管理
  en: Risk management
lead:
  zh: 疫病、猪价、粮价和天气都不由我们决定。能决定的，是它们到来时有多少准备。
  en: We do not control disease, prices or the weather. We do control how ready we are.
blocks:
  - type: table
    title:
      zh: 五项主要风险
      en: Five principal risks
    columns:
      - zh: 风险
        en: Risk
      - zh: 可能的后果
        en: What could happen
      - zh: 我们的应对
        en: What we do
    rows:
      - - zh: 动物疫病
          en: Animal disease
        - zh: 减产，调运受限
          en: Lost output and movement bans
        - zh: 猪场分散布局，进风过滤，核心群异地备份
          en: Spread farms out, filter their air and keep the nucleus herd on several sites
      - - zh: 猪价下跌
          en: Low pig prices
        - zh: 连续数个季度亏损
          en: Several quarters of losses
        - zh: 保有可覆盖六个月支出的现金和授信
          en: Hold cash and credit for six months of spending
      - - zh: 粮价上涨
          en: Dear grain
        - zh: 成本上升
          en: Higher costs
        - zh: 配方可在玉米、小麦和大麦之间切换
          en: Keep recipes that switch among maize, wheat and barley
      - - zh: 食品安全
          en: Unsafe food
        - zh: 伤害消费者，失去信任
          en: Harm to people, and lost trust
        - zh: 逐批放行，每年两次召回演练
          en: Release batch by batch, and rehearse a recall twice a year
      - - zh: 极端天气
          en: Extreme weather
        - zh: 停电、断路、热应激
          en: Power cuts, closed roads and heat stress
        - zh: 备用发电机，场内存足七天饲料
          en: Keep standby generators and seven days’ feed on each farm
  - type: feature
    title:
      zh: 三道防线
      en: Three lines of defence
    image: /media/art/control-room.svg
    paragraphs:
      - zh: 业务部门对自己的风险负责；风险与合规团队制定规则、监测指标；内部审计独立检查前两者，并直接向审计委员会报告。
        en: Each business owns its risks. The risk and compliance team sets the rules and watches the indicators. Internal audit checks on both, and reports straight to the audit committee.
      - zh: 期货只用于对冲已有的生产和采购计划，不做投机。
        en: We use futures only to hedge planned output and purchases, never to speculate.
