# A sample document. sources/README.md explains how it is written and printed.
period: 2025
cover: /media/art/annual-cover.svg
reference:
  zh: 公告编号 2026-012
  en: Announcement 2026-012
body:
  zh: |
    # 致股东
    @highlights
    各位股东：
    <period> 年，公司实现营业收入 <operatingRevenue>元，同比<operatingRevenue change>；净利润 <netProfit>元，同比<netProfit change>。商品猪均价为每公斤 <hogPrice> 元，上年为 <hogPrice before> 元。猪价没有帮忙，利润的变化来自多卖的猪和省下的成本。
    养猪是周期性行业。2023 年，我们只赚了 <netProfit 2023>元，那一年的教训是：价格高的时候要还债、修猪舍，而不是扩张。今年我们照此办理，有息负债从 <debt before>元降到 <debt>元，年末资产负债率为 <assetLiabilityRatio>%。
    也有做得不够的地方。屠宰厂的产能利用率只有 <plantUse>%，大部分产品仍以白条出厂，利润很薄。成本最高的猪场与最好的猪场之间，每公斤还差一元以上。老场的节水改造比计划晚了半年。
    董事会建议每 10 股派发现金红利 <dividendPerTen> 元（含税），合计 <dividendTotal>元。感谢 <employees> 名同事，也感谢各位在低谷时的耐心。

    ## 2026 年的三件事
    - 母猪规模保持稳定，不追求猪场数量，资金优先用于老场改造。
    - 建成白鹭滩第二条分割线，提高分割品和小包装的比例。
    - 让高成本猪场与领先猪场结对，缩小猪群健康水平的差距。

    ## 关于本报告
    本报告涵盖禾原食品股份有限公司及全部子公司，金额均为人民币。涉及未来的内容是计划，不是对投资者的承诺，请一并阅读“主要风险”一章。

    # 五年主要数据
    任何一年的业绩都可能被猪价放大或掩盖，因此我们把五年并排列出。
    @fiveYears
    @resultCharts

    # 经营回顾
    公司自己配料、育种、养猪和屠宰。年末在 9 个省有 <farms> 座猪场、<mills> 座饲料厂和 <plants> 座屠宰厂，存栏能繁母猪 <sows>头。
    @production
    @productionCharts

    ## 养猪与育种
    全年销售生猪 <pigsSold>头，同比<pigsSold change>。增量主要来自每头母猪提供的仔猪增多和成活率提高。养殖完全成本为每公斤 <fullCost> 元，上年为 <fullCost before> 元。完全成本包含饲料、人工、折旧、防疫以及分摊的管理和财务费用。

    ## 饲料
    饲料约占养猪成本的六成。配方按每车原料的实测营养每天调整，并用氨基酸替代部分豆粕，豆粕占比为 <soyShare>%，上年为 <soyShare before>%。

    ## 屠宰肉食
    工厂只屠宰公司自己养的猪，全年屠宰 <pigsSlaughtered>头，同比<pigsSlaughtered change>。11 月，董事会批准投资 <lineCost>元，在白鹭滩建设第二条分割线。

    # 分部业绩
    生猪养殖贡献了 <pigRevenueShare>% 的收入。送入自有工厂的猪不计入养殖收入，而是在猪肉售出时计入屠宰肉食；自用饲料同样不计收入。
    @revenueShares
    @segmentRevenue
    @segmentProfit

    # 财务状况
    年末总资产 <totalAssets>元，所有者权益 <ownersEquity>元。存货主要是在养的猪和原粮，生产性生物资产是种猪，两者均按成本计量。
    @balanceSheet
    @cashFlow
    经营活动带来现金 <operatingCash>元。投资支出主要用于猪舍改造和环保设施，筹资支出是还款、利息和上年度的分红。利息保障倍数为 <interestCoverageRatio> 倍。公司保有可覆盖六个月支出的现金和授信。

    # 分红方案
    @dividendPlan
    董事会建议，以总股本 <shares>股为基数，向全体股东每 10 股派发现金红利 <dividendPerTen> 元（含税），即每股 <dividendPerShare> 元，合计 <dividendTotal>元，占本年净利润的 <payoutRatio>%。本次不送红股，不以公积金转增股本。
    本年净利润中其余的 <profitRetained>元留在公司，用于偿还借款和老场改造。若登记日前总股本因可转债转股而变动，每股金额不变，总额相应调整。

    ## 分红政策
    盈利年度的现金分红不低于净利润的 <payoutFloor>%。在此之上，董事会根据负债水平和所处的周期位置决定比例。最近五个年度累计分红 <fiveYearDividends>元（含本次）。
    @dividendHistory

    ## 时间安排
    | 日期 | 事项
    | 2026 年 5 月 18 日 | 年度股东会审议本方案
    | 2026 年 6 月 17 日 | 预计股权登记日
    | 2026 年 6 月 18 日 | 预计除息并发放红利

    # 股本与股东
    公司于 2014 年上市，只发行一种普通股，每股一票。年末总股本 <shares>股，股东 <holders> 户。
    @shareholders

    ## 控股股东
    禾原控股有限公司持有 <parentHolding>股，占 <parentShare>%，其股份没有质押。控股股东不从事养猪或屠宰业务，也没有占用公司资金。除此之外，没有单一股东持股达到 5%。

    ## 可转换公司债券
    禾原转债自 2023 年 8 月 20 日起计息，2029 年 8 月 19 日到期，共 <bonds>张，每张面值 <bondFaceValue> 元，余额 <bondPrincipal>元。年内按 <couponRate>% 的票面利率支付利息 <bondInterestTotal>元。
    初始转股价为每股 <conversionPrice 2023> 元，每次派息后等额下调，年末为 <conversionPrice> 元。本次分红实施后将调整为 <conversionPrice 2026> 元。截至年末，尚无持有人转股。

    ## 联系我们
    董事会秘书负责信息披露和投资者关系。电话 400-000-0008，邮箱 ir@example.com，地址为澄禾市禾原大道 1 号。

    # 公司治理
    董事会有 9 名董事，其中独立董事 4 名，女性 3 名，下设审计、可持续发展、战略、提名与薪酬四个委员会。董事长与总裁由不同的人担任。
    @leaders

    ## 内部控制与举报
    审计监察部直接向审计委员会报告，人员和预算不由经营层决定。年内收到举报 <misconductReports> 件，查证属实 <misconductProven> 件。董事会检查了与财务报告有关的内部控制，没有发现重大缺陷。

    # 主要风险
    下列风险都可能使业绩明显低于本年，甚至出现亏损。应对措施只能减轻影响，不能消除风险。
    | 风险 | 可能的后果 | 我们的应对
    | 猪价下跌 | 连续数个季度亏损，存货需要计提减值 | 均衡出栏，降低成本，保有充足的现金和授信
    | 动物疫病 | 猪只死亡、减产，调运受到限制 | 猪场分散布局，进风过滤，核心群异地备份
    | 粮价上涨 | 三到四个月后推高出栏成本 | 配方可在玉米、小麦和大麦之间切换
    | 食品安全 | 伤害消费者，引起召回并失去信任 | 逐批检验放行，每年两次召回演练
    | 极端天气 | 停电、断路，猪群出现热应激 | 配备发电机，场内存足七天饲料
    | 环保要求 | 追加投入，个别猪场限产 | 先落实粪肥消纳土地，再确定养殖规模
    | 再融资 | 低谷时短期借款难以续借 | 在盈利年度还债，错开借款到期时间

    ## 猪价的影响有多大
    本年销售活重 <liveWeight>吨。其他条件不变时，猪价每公斤变动 0.1 元，全年利润约变动 <profitPerTenFen>元。本年价格比成本高 <hogMargin> 元，而 2023 年只高 <hogMargin 2023> 元。

    ## 套期保值
    期货只用于对冲已有的生产和采购计划，不做投机。交易额度由董事会每年批准，交易与风险监控由不同的部门负责。
  en: |
    # To our shareholders
    @highlights
    Dear shareholders,
    Revenue in <period> was <operatingRevenue> yuan, <operatingRevenue change>, and net profit was <netProfit> yuan, <netProfit change>. Market hogs averaged <hogPrice> yuan a kilogram, against <hogPrice before> the year before. The price gave us no help: the change in profit came from the number of pigs sold and the cost of raising them.
    Pig farming runs in cycles. In 2023 we earned only <netProfit 2023> yuan, and learned that good years are for repaying debt and mending barns, not for expanding. We kept to that this year. Borrowings fell from <debt before> to <debt> yuan, and liabilities ended the year at <assetLiabilityRatio>% of assets.
    Some things fell short. Our plants used only <plantUse>% of their capacity, and most of their pork still leaves as carcasses, on which the margin is thin. More than a yuan a kilogram separates our dearest farms from our best. The fitting of water-saving drinkers on older farms ran six months late.
    The board proposes a cash dividend of <dividendPerTen> yuan before tax on every ten shares, or <dividendTotal> yuan in all. We thank our <employees> colleagues, and we thank you for your patience in the trough.

    ## Three tasks for 2026
    - Hold the sow herd steady, and spend on refitting older farms before adding new ones.
    - Finish the second cutting line at Bailutan, and sell more pork as cuts and retail packs.
    - Pair high-cost farms with leading ones, to close the gap in herd health.

    ## About this report
    It covers Heyuan Foods and all its subsidiaries, and amounts are in Chinese yuan. What it says of the future is a plan and not a promise. Please read it together with the chapter on risks.

    # Five-year key figures
    The pig price can flatter or hide any one year's work, so here are five side by side.
    @fiveYears
    @resultCharts

    # Business review
    We mill, breed, farm and slaughter for ourselves. At the end of the year we had <farms> farms, <mills> feed mills and <plants> slaughter plants in nine provinces, and <sows> breeding sows.
    @production
    @productionCharts

    ## Farming and breeding
    We sold <pigsSold> pigs, <pigsSold change>, mainly because each sow weaned more piglets and more of them survived. The full cost of production was <fullCost> yuan a kilogram, against <fullCost before>. It includes feed, labour, depreciation, health care and a share of overheads and interest.

    ## Feed
    Feed is about three fifths of the cost of a pig. Rations are adjusted daily to the measured value of each load, and amino acids replace part of the soybean meal. Soybean meal made up <soyShare>% of our feed, against <soyShare before>%.

    ## Slaughter and meat
    The plants take only our own pigs. They slaughtered <pigsSlaughtered>, <pigsSlaughtered change>. In November the board approved <lineCost> yuan for a second cutting line at Bailutan.

    # Segments
    Pig farming brought in <pigRevenueShare>% of revenue. A pig sent to one of our own plants counts under slaughter and meat, when its pork is sold. Feed that our own pigs eat is not counted as revenue.
    @revenueShares
    @segmentRevenue
    @segmentProfit

    # Financial position
    We ended the year with assets of <totalAssets> yuan and equity of <ownersEquity> yuan. Inventories are mostly growing pigs and grain. They and the breeding herd are carried at cost.
    @balanceSheet
    @cashFlow
    Operations brought in <operatingCash> yuan. Investment went mainly on barn refits and environmental works, and financing on repayments, interest and the previous year's dividend. Interest was covered <interestCoverageRatio> times. We keep cash and credit lines for six months of spending.

    # Dividend plan
    @dividendPlan
    The board proposes a cash dividend of <dividendPerTen> yuan before tax on every ten shares, which is <dividendPerShare> yuan a share. On <shares> shares it comes to <dividendTotal> yuan, or <payoutRatio>% of the year's net profit. No bonus shares will be issued.
    The other <profitRetained> yuan of the year's profit stays in the company, to repay loans and refit older farms. If bonds are converted before the record date, the amount per share will stand and the total will change.

    ## Dividend policy
    In a profitable year we pay out at least <payoutFloor>% of net profit in cash. Above that, the board weighs our debt and where we stand in the cycle. With this one, the last five dividends total <fiveYearDividends> yuan.
    @dividendHistory

    ## Timetable
    | Date | Step
    | 18 May 2026 | The annual general meeting votes on the plan
    | 17 June 2026 | Expected record date
    | 18 June 2026 | The shares are expected to go ex-dividend, and payment is made

    # Shares and shareholders
    The company has been listed since 2014. It has one class of share, with one vote each. At the end of the year there were <shares> shares and <holders> shareholders.
    @shareholders

    ## The controlling shareholder
    Heyuan Holdings owns <parentHolding> shares, or <parentShare>%, and has pledged none of them. It does not farm or slaughter pigs, and has had no use of the company's funds. No other shareholder owns as much as 5%.

    ## The convertible bond
    The bond has borne interest since 20 August 2023 and matures on 19 August 2029. There are <bonds> bonds of <bondFaceValue> yuan each, or <bondPrincipal> yuan in all. This year's coupon of <couponRate>% cost <bondInterestTotal> yuan.
    The conversion price began at <conversionPrice 2023> yuan a share and falls by the amount of each dividend. It ended the year at <conversionPrice> yuan, and will be <conversionPrice 2026> after the proposed dividend. No bond had been converted by the end of the year.

    ## Contact
    The board secretary is responsible for disclosure and investor relations. Call 400-000-0008, write to ir@example.com, or visit 1 Heyuan Avenue, Chenghe.

    # Governance
    The board has nine directors, of whom four are independent and three are women. Its four committees deal with audit, sustainability, strategy, and nomination and pay. The chair and the chief executive are different people.
    @leaders

    ## Internal control and misconduct
    The audit and inspection office reports straight to the audit committee, and management sets neither its staffing nor its budget. It received <misconductReports> reports of misconduct in the year, and <misconductProven> were proven. The board reviewed the controls over financial reporting and found no material weakness.

    # Principal risks
    Any of these could bring results well below this year's, or cause a loss. What we do about them softens the effect, but does not remove the risk.
    | Risk | What could follow | What we do
    | Lower pig prices | Several quarters of losses, and write-downs of stock | Sell steadily, cut costs, and keep ample cash and credit
    | Animal disease | Deaths, lost output and limits on movement | Spread farms out, filter their air, and split the nucleus herd
    | Dearer grain | Higher costs three or four months later | Switch rations among maize, wheat and barley
    | Unsafe food | Harm to people, recalls and lost trust | Test and release by batch, and drill a recall twice a year
    | Extreme weather | Power cuts, closed roads and heat stress | Keep generators and seven days of feed on each farm
    | Environmental rules | More spending, or limits on some farms | Find land for the manure before sizing a farm
    | Refinancing | Short loans are hard to renew in a trough | Repay in good years, and stagger due dates

    ## How much the pig price matters
    We sold <liveWeight> tonnes of live weight. All else being equal, a move of 0.1 yuan a kilogram changes a year's profit by about <profitPerTenFen> yuan. This year the price stood <hogMargin> yuan above our cost. In 2023 the gap was only <hogMargin 2023>.

    ## Hedging
    We use futures only to hedge production and purchases that are already planned, and never to speculate. The board sets the limits each year, and one department trades while another watches the risk.
