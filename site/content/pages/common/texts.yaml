company:
  zh: 禾原食品
  en: Heyuan Foods
skip:
  zh: 跳到正文
  en: Skip to content
newTab:
  zh: 在新窗口打开
  en: Opens in a new tab
pageMissing:
  zh: 这个页面的内容暂时无法显示。
  en: The text of this page is not available just now.
since:
  zh: 始于 {{year}} 年
  en: Since {{year}}
allNews:
  zh: 全部新闻
  en: All news
banner:
  label:
    zh: 栏目横幅
    en: Featured
  show:
    zh: 显示：{{title}}
    en: 'Show: {{title}}'
  pause:
    zh: 暂停轮播
    en: Pause the slideshow
  resume:
    zh: 继续轮播
    en: Resume the slideshow
video:
  play:
    zh: 观看视频
    en: Watch the film
  playTitled:
    zh: 播放：{{title}}
    en: 'Play: {{title}}'
  close:
    zh: 关闭视频
    en: Close the video
image:
  none:
    zh: 暂无图片
    en: No image
  collection:
    zh: 合集
    en: Collection
scroll:
  left:
    zh: 向左滚动
    en: Scroll left
  right:
    zh: 向右滚动
    en: Scroll right
list:
  all:
    zh: 全部
    en: All
  filter:
    zh: 按类别筛选
    en: Filter by type
  empty:
    zh: 这里暂时没有内容。
    en: There is nothing here yet.
  pages:
    zh: 分页
    en: Pages
  page:
    zh: 第 {{page}} 页
    en: Page {{page}}
  total:
    zh: 共 {{total}} 条
    en: '{{total}} in all'
  previous:
    zh: 上一页
    en: Previous page
  next:
    zh: 下一页
    en: Next page
  byTopic:
    zh: 按主题筛选
    en: Filter by topic
  byYear:
    zh: 按年份筛选
    en: Filter by year
  allYears:
    zh: 全部年份
    en: All years
  keyword:
    zh: 本栏目关键词
    en: Keyword
  apply:
    zh: 筛选
    en: Filter
  matches_one:
    zh: 符合条件的共 {{count}} 条
    en: '{{count}} match'
  matches_other:
    zh: 符合条件的共 {{count}} 条
    en: '{{count}} matches'
  noMatch:
    zh: 这个栏目里没有符合条件的内容。
    en: Nothing in this list matches your filters.
  clear:
    zh: 清除筛选
    en: Clear the filters
  searchSite:
    zh: 在全站搜索
    en: Search the whole site
search:
  label:
    zh: 输入关键词
    en: What are you looking for?
  submit:
    zh: 搜索
    en: Search
  try:
    zh: 大家常搜
    en: Often searched
  suggestions:
    zh: 低蛋白，种猪，冷链，空气过滤，助学
    en: soybean, piglets, cold chain, biogas, scholarship
  found_one:
    zh: 找到 {{count}} 条与“{{words}}”相关的结果
    en: '{{count}} result for “{{words}}”'
  found_other:
    zh: 找到 {{count}} 条与“{{words}}”相关的结果
    en: '{{count}} results for “{{words}}”'
  none:
    zh: 没有找到相关内容，换一个更短的关键词试试。报告和公告的 PDF 正文不在搜索范围内。
    en: Nothing matched. Try fewer or shorter words. The text inside PDF reports is not searched.
  shorter:
    zh: 这些词有结果
    en: These words have results
  tooLong:
    zh: 关键词最多 {{max}} 个字，现在有 {{length}} 个字。请只保留最重要的几个词，再搜一次。
    en: A search can have up to {{max}} characters, and this one has {{length}}. Keep the few words that matter most, and try again.
  page:
    zh: 页面
    en: Page
  article:
    zh: 文章
    en: Article
article:
  title:
    zh: 文章详情
    en: Article
  source:
    zh: 来源：{{source}}
    en: 'Source: {{source}}'
  newer:
    zh: 上一篇
    en: Newer
  older:
    zh: 下一篇
    en: Older
notFound:
  title:
    zh: 页面不存在
    en: Page not found
  text:
    zh: 这篇内容可能已经撤下，也可能是链接有误。您可以搜索一下，或者回到首页。
    en: It may have been withdrawn, or the link may be mistyped. Try a search, or start again from the home page.
  home:
    zh: 返回首页
    en: Go to the home page
topics:
  results:
    zh: 经营业绩
    en: Results
  production:
    zh: 生产运营
    en: Operations
  technology:
    zh: 科技创新
    en: Technology
  sustainability:
    zh: 绿色发展
    en: Environment
  market:
    zh: 市场行情
    en: Markets
  people:
    zh: 员工与社区
    en: People
eventTypes:
  pigFestival:
    zh: 猪文化节
    en: Pig Festival
  motherAndChild:
    zh: 母子工程
    en: Mother and Child Project
  apprenticeship:
    zh: 拜师仪式
    en: Apprenticeship Ceremony
  nationalDay:
    zh: 国庆晚会
    en: National Day Gala
  yearEnd:
    zh: 年终总结
    en: Year-end Review
policyTypes:
  governance:
    zh: 治理
    en: Governance
  environment:
    zh: 环境
    en: Environment
  social:
    zh: 社会
    en: Social
leaders:
  board:
    zh: 董事会
    en: Board
  management:
    zh: 经营管理层
    en: Management
pigs:
  sow:
    zh: 种母猪
    en: Sow
  boar:
    zh: 种公猪
    en: Boar
  litterSize:
    name:
      zh: 窝产仔数
      en: Litter size
    value:
      zh: '{{value}} 头'
      en: '{{value}} piglets'
  adjustedAge:
    name:
      zh: 校正日龄
      en: Adjusted age
    value:
      zh: '{{value}} 天'
      en: '{{value}} days'
  adjustedBackfat:
    name:
      zh: 校正背膘
      en: Adjusted backfat
    value: '{{value}} mm'
  leanMeatRate:
    name:
      zh: 瘦肉率
      en: Lean meat rate
    value: '{{value}}%'
offers:
  region:
    zh: 区域
    en: Region
  product:
    zh: 品种
    en: Product
  weight:
    zh: 体重
    en: Weight
  price:
    zh: 参考价
    en: Guide price
  available:
    zh: 本周可售（头）
    en: Head this week
  date:
    zh: 报价日期
    en: Quoted on
  email:
    zh: 询价
    en: Enquiries
  write:
    zh: 发邮件
    en: Email us
  per:
    kg:
      zh: '{{price}} 元/公斤'
      en: ¥{{price}}/kg
    head:
      zh: '{{price}} 元/头'
      en: ¥{{price}}/head
meat:
  packing:
    zh: 包装
    en: Packing
  storage:
    zh: 贮存
    en: Storage
finance:
  ofYear:
    zh: '{{year}} 年{{measure}}（元）'
    en: '{{measure}} in {{year}}, yuan'
  measure:
    zh: 指标（金额单位：元）
    en: Amounts in yuan
  largeUnit:
    zh: 亿元
    en: Million yuan
  operatingRevenue:
    zh: 营业收入
    en: Operating revenue
  operatingProfit:
    zh: 营业利润
    en: Operating profit
  netProfit:
    zh: 净利润
    en: Net profit
  totalAssets:
    zh: 总资产
    en: Total assets
  ownersEquity:
    zh: 所有者权益
    en: Owners’ equity
  assetLiabilityRatio:
    zh: 资产负债率
    en: Asset-liability ratio
  interestCoverageRatio:
    zh: 利息保障倍数
    en: Interest coverage ratio
  fiveYearProfitMargin:
    zh: 五年平均利润率
    en: Five-year average profit margin
  fiveYearReturnOnEquity:
    zh: 五年平均净资产收益率
    en: Five-year average return on equity
stock:
  stock:
    zh: 股票
    en: Shares
  bond:
    zh: 可转债
    en: Convertible bond
  code:
    zh: 证券代码
    en: Ticker
  yuan:
    zh: 元
    en: yuan
  close:
    zh: 收盘价
    en: Closing price
  asOf:
    zh: '{{date}}收盘'
    en: At the close on {{date}}
  volume:
    zh: 成交量
    en: Volume
  turnover:
    zh: 成交额（元）
    en: Turnover (yuan)
  marketValue:
    zh: 总市值（元）
    en: Market value (yuan)
