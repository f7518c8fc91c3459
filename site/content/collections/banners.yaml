# The banners of each section. Several make a carousel, one stands still, and none leaves a plain block.
# Pictures are 4:1, with room for white text on the left. linkUrl and videoInfo are optional.
home:
  - picInfo: /media/art/banner-fields.svg
    title:
      zh: 从一粒粮，到一餐好肉
      en: From good grain to good pork
    subtitle:
      zh: 饲料、育种、养猪、屠宰，每一步都由我们自己完成
      en: Feed, breeding, farming and processing, all in our own hands
    videoInfo: /media/video/field-to-table.mp4
  - picInfo: /media/art/banner-pork.svg
    title:
      zh: 新鲜，全程 0 至 4℃
      en: Fresh all the way, at 0 to 4°C
    subtitle:
      zh: 每一盒猪肉都能查到它来自哪个猪场
      en: Every pack can be traced to its farm
    linkUrl: https://example.com/orders
  - picInfo: /media/art/banner-harvest.svg
    title:
      zh: 取之于田，还之于田
      en: From the land, and back to it
    subtitle:
      zh: 粪肥滋养庄稼，庄稼成为饲料
      en: Manure feeds the crops, and the crops feed the herd
company:
  - picInfo: /media/art/banner-campus.svg
    title:
      zh: 走进禾原
      en: About Heyuan
    subtitle:
      zh: 1998 年，从 36 头母猪起步
      en: It began in 1998, with 36 sows
business:
  - picInfo: /media/art/banner-mill.svg
    title:
      zh: 四大业务，一条链
      en: Four businesses, one chain
    subtitle:
      zh: 从饲料厂到屠宰厂，标准始终如一
      en: One standard from the feed mill to the packing line
  - picInfo: /media/art/banner-pigs.svg
    title:
      zh: 把猪养好，是一切的根本
      en: It all rests on healthy pigs
    subtitle:
      zh: 干净的空气、合适的温度、恰好的营养
      en: Clean air, steady warmth and the right feed
quality:
  - picInfo: /media/art/banner-lab.svg
    title:
      zh: 品质经得起检验
      en: Quality that stands up to testing
    subtitle:
      zh: 每一批原料、每一批猪肉，都有记录可查
      en: A record for every load of grain and every batch of pork
securities:
  - picInfo: /media/art/banner-investors.svg
    title:
      zh: 穿越周期，稳步生长
      en: Growing through the cycle
    subtitle:
      zh: 业绩、分红与风险，向每一位投资者如实说明
      en: Results, dividends and risks, told plainly to every investor
recruit:
  - picInfo: /media/art/banner-people.svg
    title:
      zh: 和禾原一起成长
      en: Grow with Heyuan
    subtitle:
      zh: 在一线学本领，凭本领担责任
      en: Learn on the front line, and lead when you are ready
    linkUrl: https://example.com/jobs/campus
sustainability:
  - picInfo: /media/art/banner-wetland.svg
    title:
      zh: 做土地的好邻居
      en: A good neighbour to the land
    subtitle:
      zh: 让猪场周围的水更清，田更肥
      en: Cleaner water and richer soil around every farm
    videoInfo: /media/video/closing-the-loop.mp4
  - picInfo: /media/art/banner-solar.svg
    title:
      zh: 每一公斤，更少排放
      en: Less carbon in every kilogram
    subtitle:
      zh: 单位活重排放比 2020 年下降 22%
      en: Emissions per kilogram are down 22% since 2020
solutions:
  - picInfo: /media/art/banner-barns.svg
    title:
      zh: 共创共享
      en: Built here, shared with you
    subtitle:
      zh: 把在自己猪场验证过的技术交给同行
      en: Engineering proven on our farms, offered to yours
news:
  - picInfo: /media/art/banner-village.svg
    title:
      zh: 新闻中心
      en: News centre
    subtitle:
      zh: 来自猪场、工厂和乡村的消息
      en: Word from our farms, plants and villages
