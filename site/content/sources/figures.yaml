# Sample figures for the PDFs. After a change, run: npm run site:documents
# A figure has one value, or values by period: a year (2025), a month (2026-11) or a year's first months (2026-9M).
# One with neither comes from collections/financials.yaml or quotes.yaml, or is worked out in
# scripts/site/documents/formulas.ts. A large unit is written in 万, 亿 or millions, as on the site.
units:
  yuan: { name: { zh: 元, en: yuan }, large: true }
  perShare: { name: { zh: 元, en: yuan }, decimals: 2 }
  perKg: { name: { zh: 元/公斤, en: yuan/kg }, decimals: 1 }
  percent: { name: '%', decimals: 1 }
  exactPercent: { name: '%', decimals: 2 }
  wholePercent: { name: '%' }
  times: { name: { zh: 倍, en: times }, decimals: 1 }
  head: { name: { zh: 头, en: head }, large: true }
  shares: { name: { zh: 股, en: shares }, large: true }
  votes: { name: { zh: 股, en: shares } }
  bonds: { name: { zh: 张, en: bonds }, large: true }
  people: { name: { zh: 人, en: people } }
  sites: { name: { zh: 座, en: sites } }
  firms: { name: { zh: 家, en: firms } }
  cases: { name: { zh: 件, en: cases } }
  occasions: { name: { zh: 次, en: times } }
  tests: { name: { zh: 项次, en: tests }, large: true }
  tonnes: { name: { zh: 吨, en: tonnes }, large: true }
  carbon: { name: { zh: 吨 CO2e, en: t CO2e }, large: true }
  carbonPerKg: { name: { zh: 公斤 CO2e/公斤, en: kg CO2e/kg }, decimals: 2 }
  power: { name: { zh: 千瓦时, en: kWh }, large: true }
  water: { name: { zh: 立方米, en: m³ }, large: true }
  waterPerPig: { name: { zh: 立方米, en: m³ }, decimals: 2 }
  land: { name: { zh: 亩, en: hectares }, large: { zh: true, en: false } }
  grams: { name: { zh: 克/吨, en: g/t } }
  hours: { name: { zh: 小时, en: hours } }
  injuries: { name: { zh: 次/百万工时, en: per million hours }, decimals: 1 }
  year: { name: { zh: 年, en: year } }

figures:
  # Results
  operatingRevenue:
    label: { zh: 营业收入, en: Revenue }
    unit: yuan
    values:
      2025-9M: 19,720,000,000
      2026-9M: 21,350,000,000
  operatingProfit:
    label: { zh: 营业利润, en: Operating profit }
    unit: yuan
    values:
      2025-9M: 1,860,000,000
      2026-9M: 2,130,000,000
  netProfit:
    label: { zh: 净利润, en: Net profit }
    unit: yuan
    values:
      2025-9M: 1,760,000,000
      2026-9M: 2,010,000,000
  netMargin:
    label: { zh: 净利率, en: Net margin }
    unit: exactPercent
  returnOnEquity:
    label: { zh: 净资产收益率, en: Return on equity }
    unit: exactPercent
  earningsPerShare:
    label: { zh: 每股收益, en: Earnings per share }
    unit: perShare
  equityPerShare:
    label: { zh: 每股净资产, en: Equity per share }
    unit: perShare
  interestCoverageRatio:
    label: { zh: 利息保障倍数, en: Interest cover }
    unit: times

  # Production
  pigsSold:
    label: { zh: 生猪销量, en: Pigs sold }
    unit: head
    values:
      2021: 7,900,000
      2022: 9,600,000
      2023: 10,800,000
      2024: 11,600,000
      2025: 12,600,000
      2025-9M: 9,300,000
      2026-01: 1,120,000
      2026-02: 980,000
      2026-03: 1,130,000
      2026-04: 1,120,000
      2026-05: 1,140,000
      2026-06: 1,110,000
      2026-07: 1,140,000
      2026-08: 1,170,000
      2026-09: 1,190,000
      2026-10: 1,180,000
      2026-11: 1,210,000
  pigsSoldToDate:
    label: { zh: 本年累计销量, en: Sold in the year so far }
    unit: head
  liveWeight:
    label: { zh: 销售活重, en: Live weight sold }
    unit: tonnes
    values:
      2023: 1,200,000
      2024: 1,290,000
      2025: 1,400,000
  hogPrice:
    label: { zh: 商品猪均价, en: Average hog price }
    unit: perKg
    values:
      2021: 16.1
      2022: 16.3
      2023: 14.3
      2024: 14.9
      2025: 14.9
      2025-9M: 15.0
      2026-01: 14.9
      2026-02: 14.5
      2026-03: 14.3
      2026-04: 14.4
      2026-05: 14.5
      2026-06: 14.8
      2026-07: 15.1
      2026-08: 15.0
      2026-09: 14.8
      2026-10: 14.6
      2026-11: 15.1
  fullCost:
    label: { zh: 养殖完全成本, en: Full cost of production }
    unit: perKg
    values:
      2021: 14.5
      2022: 14.4
      2023: 13.9
      2024: 13.5
      2025: 13.3
      2025-9M: 13.4
      2026-9M: 12.9
      2025-09: 13.2
      2026-09: 12.7
  hogMargin:
    label: { zh: 价格与成本之差, en: Price less cost }
    unit: perKg
  profitPerTenFen:
    label: { zh: 猪价每变动 0.1 元的影响, en: Effect of 0.1 yuan on the hog price }
    unit: yuan
  pigsSlaughtered:
    label: { zh: 屠宰量, en: Pigs slaughtered }
    unit: head
    values:
      2023: 2,900,000
      2024: 3,500,000
      2025: 4,100,000
      2025-9M: 2,960,000
      2026-9M: 3,520,000
  plantCapacity:
    label: { zh: 屠宰产能, en: Plant capacity }
    unit: head
    value: 6,000,000
  plantUse:
    label: { zh: 屠宰产能利用率, en: Plant capacity used }
    unit: wholePercent
  farms:
    label: { zh: 猪场, en: Farms }
    unit: sites
    values:
      2025: 186
  mills:
    label: { zh: 饲料厂, en: Feed mills }
    unit: sites
    values:
      2025: 14
  plants:
    label: { zh: 屠宰厂, en: Slaughter plants }
    unit: sites
    values:
      2025: 4
  sows:
    label: { zh: 能繁母猪, en: Breeding sows }
    unit: head
    values:
      2025: 520,000

  # Segments. Pig farming takes what the others leave of the total.
  pigRevenue:
    label: { zh: 生猪养殖, en: Pig farming }
    unit: yuan
  pigRevenueShare:
    label: { zh: 生猪养殖占收入, en: Pig farming in revenue }
    unit: percent
  meatRevenue:
    label: { zh: 屠宰肉食, en: Slaughter and meat }
    unit: yuan
    values:
      2024: 7,630,000,000
      2025: 9,020,000,000
  feedRevenue:
    label: { zh: 饲料, en: Feed }
    unit: yuan
    values:
      2024: 3,100,000,000
      2025: 3,360,000,000
  breedingRevenue:
    label: { zh: 种猪与精液, en: Breeding stock and semen }
    unit: yuan
    values:
      2024: 380,000,000
      2025: 420,000,000
  otherRevenue:
    label: { zh: 工程及其他, en: Engineering and other }
    unit: yuan
    values:
      2024: 560,000,000
      2025: 650,000,000
  pigProfit:
    label: { zh: 生猪养殖, en: Pig farming }
    unit: yuan
  meatProfit:
    label: { zh: 屠宰肉食, en: Slaughter and meat }
    unit: yuan
    values:
      2024: -30,000,000
      2025: 40,000,000
  feedProfit:
    label: { zh: 饲料, en: Feed }
    unit: yuan
    values:
      2024: 110,000,000
      2025: 130,000,000
  breedingProfit:
    label: { zh: 种猪与精液, en: Breeding stock and semen }
    unit: yuan
    values:
      2024: 90,000,000
      2025: 110,000,000
  otherProfit:
    label: { zh: 工程及其他, en: Engineering and other }
    unit: yuan
    values:
      2024: 30,000,000
      2025: 40,000,000

  # Balance sheet and cash. Fixed assets and other liabilities take what is left of their totals.
  cash:
    label: { zh: 货币资金, en: Cash }
    unit: yuan
    values:
      2023: 3,600,000,000
      2024: 4,300,000,000
      2025: 5,200,000,000
  inventories:
    label: { zh: 存货, en: Inventories }
    unit: yuan
    values:
      2024: 7,500,000,000
      2025: 7,900,000,000
  breedingHerd:
    label: { zh: 生产性生物资产, en: Breeding herd }
    unit: yuan
    values:
      2024: 1,800,000,000
      2025: 1,900,000,000
  fixedAssets:
    label: { zh: 固定资产及在建工程, en: Property and plant }
    unit: yuan
  otherAssets:
    label: { zh: 其他资产, en: Other assets }
    unit: yuan
    values:
      2024: 2,200,000,000
      2025: 2,300,000,000
  totalAssets:
    label: { zh: 总资产, en: Total assets }
    unit: yuan
  shortLoans:
    label: { zh: 短期借款, en: Short-term loans }
    unit: yuan
    values:
      2024: 5,700,000,000
      2025: 5,100,000,000
  longLoans:
    label: { zh: 长期借款, en: Long-term loans }
    unit: yuan
    values:
      2024: 5,500,000,000
      2025: 5,300,000,000
  bondPrincipal:
    label: { zh: 可转债（按面值）, en: 'Convertible bond, at face value' }
    unit: yuan
  otherLiabilities:
    label: { zh: 应付款项及其他负债, en: Payables and other liabilities }
    unit: yuan
  totalLiabilities:
    label: { zh: 总负债, en: Total liabilities }
    unit: yuan
  debt:
    label: { zh: 有息负债, en: Borrowings }
    unit: yuan
  ownersEquity:
    label: { zh: 所有者权益, en: Equity }
    unit: yuan
  assetLiabilityRatio:
    label: { zh: 资产负债率, en: Liabilities to assets }
    unit: exactPercent
  operatingCash:
    label: { zh: 经营活动现金流量净额, en: Net cash from operations }
    unit: yuan
    values:
      2024: 4,100,000,000
      2025: 4,750,000,000
  investingCash:
    label: { zh: 投资活动现金流量净额, en: Net cash from investing }
    unit: yuan
    values:
      2024: -2,500,000,000
      2025: -2,000,000,000
  financingCash:
    label: { zh: 筹资活动现金流量净额, en: Net cash from financing }
    unit: yuan
  cashChange:
    label: { zh: 现金净增加额, en: Net change in cash }
    unit: yuan

  # Dividends, by the year in which the profit was earned
  shares:
    label: { zh: 总股本, en: Shares in issue }
    unit: shares
  dividendPerShare:
    label: { zh: 每股派现, en: Dividend per share }
    unit: perShare
    values:
      2021: 0.25
      2022: 0.30
      2023: 0.12
      2024: 0.36
      2025: 0.46
  dividendPerTen:
    label: { zh: 每 10 股派现, en: Dividend per ten shares }
    unit: perShare
  dividendTotal:
    label: { zh: 分红总额, en: Total dividend }
    unit: yuan
  payoutRatio:
    label: { zh: 分红比例, en: Payout ratio }
    unit: percent
  payoutFloor:
    label: { zh: 最低分红比例, en: Least payout }
    unit: wholePercent
    value: 20
  profitRetained:
    label: { zh: 留存利润, en: Profit retained }
    unit: yuan
  fiveYearDividends:
    label: { zh: 五年累计分红, en: Dividends over five years }
    unit: yuan

  # The convertible bond. A coupon is listed under the year in which it is paid.
  bonds:
    label: { zh: 转债数量, en: Bonds outstanding }
    unit: bonds
  bondFaceValue:
    label: { zh: 面值, en: Face value }
    unit: yuan
    value: 100
  bondIssueYear:
    label: { zh: 发行年份, en: Year of issue }
    unit: year
    value: 2023
  couponRate:
    label: { zh: 票面利率, en: Coupon }
    unit: exactPercent
    values:
      2024: 0.3
      2025: 0.5
      2026: 1.0
      2027: 1.5
      2028: 1.8
      2029: 2.0
  bondInterest:
    label: { zh: 每张利息, en: Interest per bond }
    unit: perShare
  bondInterestTotal:
    label: { zh: 付息总额, en: Total interest }
    unit: yuan
  conversionPrice:
    label: { zh: 转股价, en: Conversion price }
    unit: perShare
    values:
      2023: 22.94

  # Shareholders at the end of the year
  holders:
    label: { zh: 股东户数, en: Shareholders }
    unit: people
    values:
      2025: 86,400
  parentHolding:
    label: { zh: 禾原控股有限公司, en: Heyuan Holdings }
    unit: shares
    values:
      2025: 647,400,000
  parentShare:
    label: { zh: 控股股东持股比例, en: Controlling stake }
    unit: percent
  staffHolding:
    label: { zh: 员工持股计划, en: Employee share plan }
    unit: shares
    values:
      2025: 65,520,000
  fundHolding:
    label: { zh: 境内基金, en: Domestic funds }
    unit: shares
    values:
      2025: 265,200,000
  insurerHolding:
    label: { zh: 保险与养老金, en: Insurers and pension funds }
    unit: shares
    values:
      2025: 132,600,000
  foreignHolding:
    label: { zh: 境外机构, en: Overseas institutions }
    unit: shares
    values:
      2025: 90,480,000
  otherHolders:
    label: { zh: 个人及其他股东, en: Individuals and others }
    unit: shares

  # The general meeting, by the year that it reviews
  votesPresent:
    label: { zh: 出席股份, en: Shares represented }
    unit: shares
    values:
      2025: 1,063,920,000
  turnout:
    label: { zh: 出席比例, en: Turnout }
    unit: percent
  reportVotesFor:
    label: { zh: 同意, en: For }
    unit: votes
  reportVotesAgainst:
    label: { zh: 反对, en: Against }
    unit: votes
    values:
      2025: 1,280,000
  reportVotesWithheld:
    label: { zh: 弃权, en: Withheld }
    unit: votes
    values:
      2025: 1,060,000
  reportSupport:
    label: { zh: 同意比例, en: Share in favour }
    unit: exactPercent
  dividendVotesFor:
    label: { zh: 同意, en: For }
    unit: votes
  dividendVotesAgainst:
    label: { zh: 反对, en: Against }
    unit: votes
    values:
      2025: 2,450,000
  dividendVotesWithheld:
    label: { zh: 弃权, en: Withheld }
    unit: votes
    values:
      2025: 1,020,000
  dividendSupport:
    label: { zh: 同意比例, en: Share in favour }
    unit: exactPercent
  auditorVotesFor:
    label: { zh: 同意, en: For }
    unit: votes
  auditorVotesAgainst:
    label: { zh: 反对, en: Against }
    unit: votes
    values:
      2025: 9,360,000
  auditorVotesWithheld:
    label: { zh: 弃权, en: Withheld }
    unit: votes
    values:
      2025: 2,140,000
  auditorSupport:
    label: { zh: 同意比例, en: Share in favour }
    unit: exactPercent

  # The second cutting line at Bailutan
  lineCost:
    label: { zh: 项目总投资, en: Total investment }
    unit: yuan
    value: 160,000,000
  lineEquipment:
    label: { zh: 分割与包装设备, en: Cutting and packing equipment }
    unit: yuan
  lineBuilding:
    label: { zh: 厂房, en: Buildings }
    unit: yuan
    value: 46,000,000
  lineCooling:
    label: { zh: 制冷与冷库, en: Refrigeration and cold store }
    unit: yuan
    value: 28,000,000
  lineReserve:
    label: { zh: 预备费, en: Contingency }
    unit: yuan
    value: 8,000,000
  lineShareOfEquity:
    label: { zh: 占净资产比例, en: Share of equity }
    unit: exactPercent

  # Environment
  carbonIntensity:
    label: { zh: 碳排放强度, en: Carbon intensity }
    unit: carbonPerKg
    values:
      2020: 1.26
      2021: 1.21
      2022: 1.15
      2023: 1.10
      2024: 1.03
      2025: 0.98
      2030: 0.82
  directEmissions:
    label: { zh: 直接排放（范围一）, en: Direct emissions (scope 1) }
    unit: carbon
  powerEmissions:
    label: { zh: 外购电力排放（范围二）, en: Purchased power (scope 2) }
    unit: carbon
    values:
      2023: 420,000
      2024: 414,000
      2025: 422,000
  emissions:
    label: { zh: 温室气体排放合计, en: Total emissions }
    unit: carbon
  electricity:
    label: { zh: 用电量, en: Electricity used }
    unit: power
    values:
      2023: 920,000,000
      2024: 980,000,000
      2025: 1,070,000,000
  renewableShare:
    label: { zh: 可再生能源占用电, en: Renewable electricity }
    unit: wholePercent
    values:
      2022: 15
      2023: 20
      2024: 26
      2025: 31
      2030: 50
  waterPerPig:
    label: { zh: 每头猪用水, en: Water per pig }
    unit: waterPerPig
    values:
      2020: 2.40
      2021: 2.31
      2022: 2.18
      2023: 2.09
      2024: 1.98
      2025: 1.90
      2030: 1.68
  waterUsed:
    label: { zh: 猪场用水总量, en: Water used on farms }
    unit: water
  soyShare:
    label: { zh: 豆粕占饲料, en: Soybean meal in feed }
    unit: percent
    values:
      2020: 8.4
      2021: 7.9
      2022: 7.4
      2023: 7.0
      2024: 6.6
      2025: 6.2
  manuredLand:
    label: { zh: 粪肥还田面积, en: Land fed with manure }
    unit: land
    values:
      2022: { zh: '675,000', en: '45,000' }
      2023: { zh: '780,000', en: '52,000' }
      2024: { zh: '870,000', en: '58,000' }
      2025: { zh: '960,000', en: '64,000' }
  greenSpending:
    label: { zh: 环保投入, en: Environmental spending }
    unit: yuan
    values:
      2022: 410,000,000
      2023: 410,000,000
      2024: 430,000,000
      2025: 460,000,000
  greenNotices:
    label: { zh: 环保整改通知, en: Notices from regulators }
    unit: cases
    values:
      2022: 6
      2023: 5
      2024: 3
      2025: 2

  # Animals, food, people and conduct
  antimicrobials:
    label: { zh: 抗菌药用量, en: Antimicrobials used }
    unit: grams
    values:
      2021: 98
      2022: 85
      2023: 73
      2024: 62
      2025: 54
  groupedSows:
    label: { zh: 妊娠母猪群养比例, en: Sows housed in groups }
    unit: wholePercent
    values:
      2021: 19
      2022: 25
      2023: 31
      2024: 38
      2025: 44
      2030: 100
  tests:
    label: { zh: 检测量, en: Tests made }
    unit: tests
    values:
      2022: 1,160,000
      2023: 1,310,000
      2024: 1,480,000
      2025: 1,640,000
  audits:
    label: { zh: 外部审核, en: Outside audits }
    unit: occasions
    values:
      2022: 42
      2023: 48
      2024: 55
      2025: 61
  recalls:
    label: { zh: 产品召回, en: Product recalls }
    unit: occasions
    values:
      2022: 0
      2023: 0
      2024: 0
      2025: 0
  employees:
    label: { zh: 员工人数, en: Employees }
    unit: people
    values:
      2022: 23,400
      2023: 24,100
      2024: 25,000
      2025: 26,000
  women:
    label: { zh: 女性员工占比, en: Women among employees }
    unit: wholePercent
    values:
      2022: 33
      2023: 34
      2024: 35
      2025: 36
  training:
    label: { zh: 人均培训时长, en: Training per person }
    unit: hours
    values:
      2022: 50
      2023: 54
      2024: 58
      2025: 62
  injuries:
    label: { zh: 损失工时事故率, en: Lost-time injuries }
    unit: injuries
    values:
      2022: 2.8
      2023: 2.4
      2024: 2.0
      2025: 1.7
  deaths:
    label: { zh: 因工死亡（含承包商）, en: Deaths at work (with contractors) }
    unit: people
    values:
      2022: 0
      2023: 1
      2024: 0
      2025: 0
  giving:
    label: { zh: 公益捐赠, en: Donations }
    unit: yuan
    values:
      2022: 33,000,000
      2023: 33,000,000
      2024: 38,000,000
      2025: 42,000,000
  students:
    label: { zh: 禾苗助学累计资助, en: Students helped to date }
    unit: people
    values:
      2022: 14,400
      2023: 15,800
      2024: 17,200
      2025: 18,600
  suppliers:
    label: { zh: 供应商, en: Suppliers }
    unit: firms
    values:
      2022: 2,380
      2023: 2,540
      2024: 2,710
      2025: 2,860
  misconductReports:
    label: { zh: 收到举报, en: Misconduct reports }
    unit: cases
    values:
      2022: 149
      2023: 168
      2024: 192
      2025: 214
  misconductProven:
    label: { zh: 查证属实, en: Reports proven }
    unit: cases
    values:
      2022: 37
      2023: 41
      2024: 44
      2025: 47
