motto:
  zh: 从一粒粮，到一餐好肉
  en: From good grain to good pork
main:
  zh: 主导航
  en: Main
menu:
  zh: 菜单
  en: Menu
backToMain:
  zh: 返回主菜单
  en: Back to main menu
search:
  zh: 站内搜索
  en: Search this site
language:
  zh: 切换语言
  en: Change language
breadcrumbs:
  zh: 当前位置
  en: You are here
inSection:
  zh: '{{section}}栏目'
  en: More in {{section}}
sections:
  home:
    zh: 首页
    en: Home
  company:
    zh: 公司介绍
    en: About us
  business:
    zh: 四大业务
    en: Businesses
  quality:
    zh: 品质建设
    en: Quality
  securities:
    zh: 证券事务
    en: Investors
  recruit:
    zh: 人才招聘
    en: Careers
  sustainability:
    zh: 可持续发展
    en: Sustainability
  solutions:
    zh: 共创共享
    en: Co-creation
  news:
    zh: 新闻中心
    en: News
about:
  home:
    zh: 从一粒粮，到一餐好肉。
    en: From good grain to good pork.
  company:
    zh: 1998 年从 36 头母猪起步，今天在 9 个省养猪、做肉。
    en: We began in 1998 with 36 sows. Today we raise pigs and make pork in nine provinces.
  business:
    zh: 饲料、育种、养猪、屠宰肉食，四个环节都由自己来做。
    en: 'Feed, breeding, farming and processing: we do all four ourselves.'
  quality:
    zh: 每一批猪肉，都查得到它的猪舍和饲料。
    en: Every batch of pork can be traced to its barn and its feed.
  securities:
    zh: 经营数据、市场行情与调研记录，对每一位投资者同时公开。
    en: Results, market data and meeting records, open to every investor at the same time.
  recruit:
    zh: 和 26,000 位同事一起，把养猪做成一门现代的专业。
    en: Join 26,000 people who treat pig farming as a modern profession.
  sustainability:
    zh: 少用粮、少用水、少排放，和村庄做长久的邻居。
    en: Less grain, less water, lower emissions, and good terms with the villages next door.
  solutions:
    zh: 把在自家猪场验证过的技术，开放给同行。
    en: Engineering proven on our own farms, open to other producers.
  news:
    zh: 来自猪场、工厂和行业的最新消息。
    en: The latest from our farms, our plants and the industry.
groups:
  feed:
    zh: 饲料
    en: Feed
  breeding:
    zh: 育种
    en: Breeding
  farming:
    zh: 养猪
    en: Pig farming
  pork:
    zh: 屠宰肉食
    en: Slaughter and processing
  governance:
    zh: ESG 治理
    en: Governance
  environment:
    zh: 环境
    en: Environment
  society:
    zh: 社会
    en: Society
  responsibility:
    zh: 责任实践
    en: In practice
  barns:
    zh: 猪舍与防疫
    en: Barns and biosecurity
  land:
    zh: 环保与农田
    en: Water, air and land
  stories:
    zh: 新闻资讯
    en: Stories
  media:
    zh: 媒体与影像
    en: Media
jumps:
  jobs:
    zh: 加入禾原
    en: Work with us
  campusJobs:
    zh: 校园招聘
    en: Campus recruitment
  socialJobs:
    zh: 社会招聘
    en: Experienced hires
  veteranJobs:
    zh: 退役军人招聘
    en: Veterans
  procurement:
    zh: 原粮采购平台
    en: Grain purchasing portal
  pigOrders:
    zh: 在线订猪
    en: Order pigs online
