# What documents share. A line that reads @NAME in a document's body is replaced by the part of that name.
# An exhibit shows figures for the document's period and those before it:
#   table    a row to a figure      history  a row to a period      bars  a chart to a figure
#   shares   the parts of a whole   tiles    large numbers
exhibits:
  highlights:
    show: tiles
    figures: [operatingRevenue, netProfit, pigsSold, dividendPerTen]
  fiveYears:
    show: table
    figures:
      [
        operatingRevenue,
        operatingProfit,
        netProfit,
        totalAssets,
        totalLiabilities,
        ownersEquity,
        netMargin,
        returnOnEquity,
        assetLiabilityRatio,
        interestCoverageRatio,
        earningsPerShare,
        equityPerShare,
        dividendPerShare,
        pigsSold,
      ]
    periods: 5
    note:
      zh: 净资产收益率按年末所有者权益计算。
      en: Return on equity is measured on equity at the end of the year.
  resultCharts:
    show: bars
    figures: [operatingRevenue, netProfit]
    periods: 5
  productionCharts:
    show: bars
    figures: [pigsSold, fullCost]
    periods: 5
  production:
    show: table
    figures: [pigsSold, liveWeight, hogPrice, fullCost, hogMargin, pigsSlaughtered, plantUse]
    periods: 3
    change: true
  revenueShares:
    show: shares
    title:
      zh: <period> 年收入构成
      en: Where revenue came from in <period>
    figures: [pigRevenue, meatRevenue, feedRevenue, breedingRevenue, otherRevenue]
  segmentRevenue:
    show: table
    title:
      zh: 分部收入
      en: Revenue by segment
    figures: [pigRevenue, meatRevenue, feedRevenue, breedingRevenue, otherRevenue, operatingRevenue]
    periods: 2
    change: true
    totals: [operatingRevenue]
    note:
      zh: 只计对外销售，分部之间的交易已抵销。
      en: Sales to outside customers only. Trade between segments is left out.
  segmentProfit:
    show: table
    title:
      zh: 分部营业利润
      en: Operating profit by segment
    figures: [pigProfit, meatProfit, feedProfit, breedingProfit, otherProfit, operatingProfit]
    periods: 2
    totals: [operatingProfit]
  balanceSheet:
    show: table
    title:
      zh: 年末资产与负债
      en: Assets and liabilities at the end of the year
    figures:
      [
        cash,
        inventories,
        breedingHerd,
        fixedAssets,
        otherAssets,
        totalAssets,
        shortLoans,
        longLoans,
        bondPrincipal,
        otherLiabilities,
        totalLiabilities,
        ownersEquity,
      ]
    periods: 2
    change: true
    totals: [totalAssets, totalLiabilities, ownersEquity]
  cashFlow:
    show: table
    title:
      zh: 现金流量
      en: Cash flow
    figures: [operatingCash, investingCash, financingCash, cashChange]
    periods: 2
    totals: [cashChange]
  dividendPlan:
    show: tiles
    figures: [dividendPerTen, shares, dividendTotal, payoutRatio]
  dividendHistory:
    show: history
    title:
      zh: 最近五年的现金分红
      en: Five years of cash dividends
    figures: [dividendPerTen, dividendTotal, netProfit, payoutRatio]
    periods: 5
  shareholders:
    show: shares
    title:
      zh: <period> 年末股东结构
      en: Who held the shares at the end of <period>
    figures: [parentHolding, fundHolding, insurerHolding, foreignHolding, staffHolding, otherHolders]
  bondYears:
    show: history
    title:
      zh: 历年付息与转股价
      en: Interest and conversion price by year
    figures: [couponRate, bondInterest, bondInterestTotal, conversionPrice]
    periods: 3
  nineMonths:
    show: table
    figures:
      [
        operatingRevenue,
        operatingProfit,
        netProfit,
        earningsPerShare,
        netMargin,
        pigsSold,
        pigsSlaughtered,
        hogPrice,
        fullCost,
      ]
    periods: 2
    change: true
  monthlySales:
    show: history
    figures: [pigsSold, pigsSoldToDate, hogPrice]
    periods: 11
  lineBudget:
    show: shares
    figures: [lineEquipment, lineBuilding, lineCooling, lineReserve]
  greenHighlights:
    show: tiles
    figures: [carbonIntensity, renewableShare, employees, giving]
  climateCharts:
    show: bars
    figures: [carbonIntensity]
    periods: 4
  emissions:
    show: table
    figures: [directEmissions, powerEmissions, emissions, liveWeight, carbonIntensity, electricity]
    totals: [emissions]
    note:
      zh: 统计范围为自有猪场和饲料厂，不含屠宰厂和种粮环节。CO2e 即二氧化碳当量。
      en: Our own farms and feed mills only, without the plants or the growing of grain. CO2e is carbon dioxide equivalent.
  resourceCharts:
    show: bars
    figures: [waterPerPig, soyShare]
    periods: 4
  resources:
    show: table
    figures: [waterPerPig, soyShare, manuredLand, greenSpending, greenNotices]
    periods: 2
    change: true
  animalCharts:
    show: bars
    figures: [antimicrobials, groupedSows]
    periods: 3
  foodSafety:
    show: table
    figures: [tests, audits, recalls]
    periods: 2
    change: true
  people:
    show: table
    figures: [employees, women, training, injuries, deaths, giving, students]
    periods: 2
    change: true
  conduct:
    show: table
    figures: [suppliers, misconductReports, misconductProven]
    periods: 2
    change: true

# A passage is written like a document's body. @leaders is one more, made from collections/leaders.yaml.
passages:
  sustainabilityChapters:
    zh: |
      # 治理与目标
      董事会的可持续发展委员会由独立董事主持，负责批准目标，每半年检查一次进展。总裁把目标分解到各区域，高管绩效薪酬的 20% 与之挂钩。猪场和工厂每月上报水、电、排放和安全数据，内部审计抽查原始记录。

      ## 2030 年的四项目标
      | 指标 | <period> 年 | 上年 | 2030 年目标
      | 碳排放强度（公斤 CO2e/公斤活重） | <carbonIntensity> | <carbonIntensity before> | <carbonIntensity 2030>
      | 可再生能源占用电 | <renewableShare>% | <renewableShare before>% | <renewableShare 2030>%
      | 每头猪用水（立方米） | <waterPerPig> | <waterPerPig before> | <waterPerPig 2030>
      | 妊娠母猪群养比例 | <groupedSows>% | <groupedSows before>% | <groupedSows 2030>%

      ## 各方最关心什么
      | 谁 | 关心的事 | 怎样听取意见
      | 周边村民 | 气味、地下水和运输车辆 | 每半年一次座谈会，场长电话贴在门口
      | 消费者与客户 | 用药、新鲜程度和动物福利 | 服务热线和客户审核
      | 员工 | 安全、收入和与家人相处的时间 | 员工代表会议和匿名问卷
      | 投资者 | 疫病、气候风险和公司治理 | 业绩说明会和调研

      ## 商业道德
      员工、供应商和村民都可以实名或匿名举报，由直接向审计委员会报告的审计监察部调查。
      @conduct

      # 气候与能源
      <period> 年，每生产一公斤活重的生猪，我们排放 <carbonIntensity> 公斤二氧化碳当量。2020 年为 <carbonIntensity 2020> 公斤，此后累计<carbonIntensity change 2020>。
      @climateCharts
      @emissions
      直接排放主要是粪污产生的甲烷和氧化亚氮。我们给储存池加盖并收集沼气，用低蛋白日粮减少粪污中的氮，再用沼气和屋顶光伏替代外购电力。可再生能源占用电的 <renewableShare>%，上年为 <renewableShare before>%。
      强度下降并不等于总量下降。全年排放合计 <emissions>吨，随出栏量增加，总量仍可能上升。种粮产生的排放发生在农户的田里，目前只能估算，没有计入上表。

      # 水、饲料与土地
      猪场全年用水 <waterUsed>立方米，每出栏一头猪用水 <waterPerPig> 立方米，比 2020 年<waterPerPig change 2020>。猪喝的水没有减少，省下的是漏掉的和冲洗用掉的。
      @resourceCharts
      @resources

      ## 少用豆粕
      猪需要的是氨基酸，而不是豆粕本身。补足几种氨基酸以后，豆粕在饲料中的占比为 <soyShare>%，既少用了进口大豆，也减少了粪尿中的氮。

      ## 粪肥还田
      粪水经厌氧发酵后密闭储存，在作物需要的季节按测土结果送到地头，全年还田 <manuredLand>亩。第三方每季度检测场区上下游的地下水，每年检测土壤。

      ## 合规情况
      全年环保投入 <greenSpending>元，收到环保整改通知 <greenNotices> 件，均已完成整改。

      # 动物福利与食品安全
      抗菌药只凭兽医处方用于治疗，不用于促生长。每吨活重的用量为 <antimicrobials> 克，同比<antimicrobials change>。
      @animalCharts
      <groupedSows>% 的妊娠母猪实行群养，其余仍使用限位栏。改造必须等整栋猪舍清空，因此这是四项目标中差距最大的一项。到自有工厂的车程不超过四小时，每一头猪在屠宰前都先致昏并经确认。

      ## 从原粮到门店
      原粮入厂、饲料出厂、生猪出栏、屠宰检验、成品放行和到店交接是六道关口，任何一道不通过，产品都到不了下一道。食品安全总监可以否决任何一批产品。
      @foodSafety
      每个包装上的追溯码对应养殖场、屠宰批次和运输温度。我们每年举行两次不事先通知的召回演练，检验这些记录是否真的查得到。

      # 员工与社区
      年末公司有员工 <employees> 人，其中女性占 <women>%。封闭管理保护了猪群，代价却由同事和他们的家人承担，因此我们在防疫线外设有家庭房，并在暑期提供免费托管。
      @people

      ## 安全
      每百万工时发生损失工时事故 <injuries> 次，上年为 <injuries before> 次。进入粪池等有限空间必须先检测气体并有人监护。任何人都可以拒绝不安全的作业，不受处罚。

      ## 社区
      全年捐赠 <giving>元，用于助学、村庄设施、应急救灾和农技培训。禾苗助学始于 2008 年，累计资助学生 <students> 人，助学金直接发给本人。猪场优先招用周边村民，土地租金每年预付。

      ## 编制说明
      本报告涵盖 <period> 年 1 月 1 日至 12 月 31 日。除另有注明外，范围与财务报表一致。数据来自场区台账，经内部审计抽查，未经外部鉴证。统计方法改变时，往年数据一并重算并注明。意见请发至 esg@example.com。
    en: |
      # Governance and targets
      The board's sustainability committee, chaired by an independent director, approves our targets and checks progress twice a year. The chief executive divides them among the regions, and a fifth of executives' performance pay depends on them. Farms and plants report water, power, emissions and safety monthly, and internal audit samples their records.

      ## Four targets for 2030
      | Measure | <period> | Year before | 2030 target
      | Carbon intensity (kg CO2e per kg of live weight) | <carbonIntensity> | <carbonIntensity before> | <carbonIntensity 2030>
      | Renewable electricity | <renewableShare>% | <renewableShare before>% | <renewableShare 2030>%
      | Water per pig (m³) | <waterPerPig> | <waterPerPig before> | <waterPerPig 2030>
      | Pregnant sows housed in groups | <groupedSows>% | <groupedSows before>% | <groupedSows 2030>%

      ## What people ask of us
      | Who | What matters to them | How we hear it
      | Neighbours | Odour, groundwater and trucks | Meetings twice a year, and the manager's number on the gate
      | Shoppers and customers | Medicines, freshness and animal welfare | The care line and customers' audits
      | Employees | Safety, pay and time with family | Staff councils and anonymous surveys
      | Investors | Disease, climate risk and governance | Briefings and visits

      ## Business conduct
      Employees, suppliers and neighbours may report misconduct with or without a name. The team that investigates answers to the audit committee.
      @conduct

      # Climate and energy
      In <period>, each kilogram of live weight carried <carbonIntensity> kg of carbon dioxide equivalent. That is <carbonIntensity change 2020> from <carbonIntensity 2020> kg in 2020.
      @climateCharts
      @emissions
      Direct emissions are mostly methane and nitrous oxide from manure. We cover the stores and collect their biogas, feed less protein so that manure holds less nitrogen, and replace purchased power with biogas and rooftop solar. Renewables gave <renewableShare>% of our electricity, against <renewableShare before>% the year before.
      A lower intensity is not a lower total. We emitted <emissions> tonnes in all, and the total can still rise as we sell more pigs. Emissions from growing grain arise in other people's fields. We can only estimate them so far, and they are not in the table.

      # Water, feed and land
      Our farms used <waterUsed> cubic metres of water, or <waterPerPig> for each pig sold, <waterPerPig change 2020> since 2020. The pigs drink as much as ever. The saving is in leaks and washing.
      @resourceCharts
      @resources

      ## Less soybean meal
      A pig needs amino acids, not soybean meal as such. With the scarce ones added, soybean meal made up <soyShare>% of our feed. That means fewer imported beans and less nitrogen in manure.

      ## Manure back to the land
      Slurry is digested, kept under cover, and piped to fields in the growing season at rates set by soil tests. It fed <manuredLand> hectares of land. An outside laboratory tests groundwater above and below each site every quarter, and soil every year.

      ## Compliance
      We spent <greenSpending> yuan on the environment. Regulators served <greenNotices> notices, and we have put right what each one found.

      # Animal welfare and food safety
      Antimicrobials are given only as treatment, on a vet's prescription, and never to speed growth. We used <antimicrobials> grams for each tonne of live weight, <antimicrobials change>.
      @animalCharts
      Of our pregnant sows, <groupedSows>% live in groups and the rest are still in stalls. A barn must be empty before it can be converted, so of the four targets this is the furthest off. The journey to our plants takes four hours at most, and every pig is stunned and checked before slaughter.

      ## From grain to shop
      There are six checks: on incoming grain, finished feed, pigs leaving the farm, carcasses, finished products and deliveries. What fails one does not reach the next. The director of food safety may veto any batch.
      @foodSafety
      The code on each pack leads to its farm, its slaughter batch and the temperatures on its journey. Two unannounced recall drills a year test whether those records can really be found.

      # People and communities
      We ended the year with <employees> employees, <women>% of them women. Closed farms protect the herd, but our colleagues and their families bear the cost. So we keep family rooms outside the biosecurity line, and offer free child care in summer.
      @people

      ## Safety
      There were <injuries> lost-time injuries for each million hours worked, against <injuries before> the year before. Nobody enters a manure pit or other confined space without a gas test and a watcher. Anyone may refuse unsafe work without penalty.

      ## Communities
      We gave <giving> yuan for schooling, village facilities, disaster relief and farm training. Since 2008 the Seedling Scholarships have helped <students> students, who are paid directly. Farms hire from nearby villages first, and pay their land rent a year ahead.

      ## How this report was made
      It covers 1 January to 31 December <period>, and the same companies as the financial statements unless a note says otherwise. The figures come from site records. Internal audit has sampled them, but they have no outside assurance. When a method changes, earlier years are restated and marked. Send comments to esg@example.com.
  policyReview:
    zh: |
      # 监督与修订
      - 发现违反本文件的行为，可以拨打 400-000-0009、发邮件至 integrity@example.com，或在公司网站在线举报，实名、匿名均可。
      - 本文件经董事会批准，自发布之日起施行，至少每两年修订一次。法律法规的要求更严格时，从其规定。
    en: |
      # Oversight and review
      - To report a breach, call 400-000-0009, write to integrity@example.com or use the form on our website. You need not give your name.
      - The board has approved this document. It applies from the day it is published, and is reviewed at least every two years. Where the law is stricter, the law applies.
