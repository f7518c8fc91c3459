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
  - type: table
    title:
      zh: 价格和成绩变动的影响
      en: What a change would cost
    intro:
      zh: 按 2025 年 140 万吨出栏活重估算，假定其他条件不变，未计套期保值。
      en: Estimated on the 1.4 million tonnes of live weight sold in 2025, with all else unchanged and before hedging.
    columns:
      - zh: 变动
        en: Change
      - zh: 全年利润减少
        en: Fall in yearly profit
    rows:
      - - zh: 猪价每公斤下跌 1 元
          en: Pig price down 1 yuan a kilogram
        - zh: 约 14 亿元
          en: About 1.4 billion yuan
      - - zh: 饲料成本上涨 5%
          en: Feed cost up 5%
        - zh: 约 5.6 亿元
          en: About 560 million yuan
      - - zh: 成活率下降 1 个百分点
          en: Survival down one point
        - zh: 约 1.2 亿元
          en: About 120 million yuan
      - - zh: 借款利率上升 1 个百分点
          en: Interest rates up one point
        - zh: 约 1 亿元
          en: About 100 million yuan
    note:
      zh: 这是敏感性测算，不是业绩预测。
      en: These are sensitivities, not forecasts.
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
  - type: facts
    title:
      zh: 董事会设定的界限
      en: Limits set by the board
    items:
      - title:
          zh: 负债
          en: Debt
        text:
          zh: 资产负债率不超过 60%，超过即暂停新建项目。2023 年末为 55.2%，2025 年末为 49.3%。
          en: Liabilities may not pass 60% of assets, or new projects stop. They were 55.2% at the end of 2023 and 49.3% at the end of 2025.
      - title:
          zh: 套期保值
          en: Hedging
        text:
          zh: 不超过未来十二个月计划出栏量的两成、原料用量的三成。交易、复核和资金由三个岗位分别负责。
          en: At most 20% of the next twelve months’ pigs and 30% of their feed. Dealing, checking and paying are three separate jobs.
      - title:
          zh: 集中度
          en: Concentration
        text:
          zh: 单座猪场的母猪不超过总数的 2%，单一客户不超过营业收入的 5%。
          en: No farm holds over 2% of our sows, and no customer brings over 5% of revenue.
      - title:
          zh: 报告
          en: Escalation
        text:
          zh: 重大疫情、食品安全或人身事故，两小时内报告总裁，24 小时内报告董事会。
          en: A serious outbreak, food-safety failure or injury reaches the chief executive in two hours and the board in 24.
  - type: timeline
    title:
      zh: 经受检验：2026 年 7 月柳湾暴雨
      en: 'Put to the test: the Liuwan flood of July 2026'
    items:
      - when:
          zh: 雨前
          en: Before
        title:
          zh: 提前两天备料
          en: Two days to stock up
        text:
          zh: 料塔和油箱全部加满，储存池降低液位，临近出栏的猪提前运出。
          en: Feed bins and fuel tanks were filled, stores drawn down, and pigs near market weight moved out.
      - when:
          zh: 雨中
          en: During
        title:
          zh: 五座猪场断路断电四天
          en: Five farms cut off for four days
        text:
          zh: 发电机供电，饲料没有中断，无人受伤，粪污没有外溢。
          en: Generators ran and the feed lasted. Nobody was hurt, and no slurry escaped.
      - when:
          zh: 雨后
          en: After
        title:
          zh: 复盘
          en: The review
        text:
          zh: 有一座猪场的柴油只剩六小时用量。备用燃油的标准由四天提高到七天。
          en: One farm had been down to six hours of diesel. The required reserve went from four days to seven.
