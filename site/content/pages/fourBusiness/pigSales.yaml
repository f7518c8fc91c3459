title:
  zh: 种猪销售
  en: Breeding stock
lead:
  zh: 每一头种猪都带着三代系谱、个体测定成绩和出场前的检测报告。
  en: Every animal comes with a three-generation pedigree, its own test results and a health report.
blocks:
  - type: live
    title:
      zh: 种母猪与种公猪
      en: Sows and boars
    source: breedingPigs
    note:
      zh: 校正日龄和校正背膘均折算到 100 公斤体重。
      en: Age and backfat are both adjusted to a weight of 100 kg.
  - type: table
    title:
      zh: 按您的猪场选
      en: Which stock suits your farm
    columns:
      - zh: 您的情况
        en: Your farm
      - zh: 建议引进
        en: Buy
      - zh: 数量
        en: How many
    rows:
      - - zh: 只生产商品猪
          en: Produces market hogs only
        - zh: 二元母猪，配杜洛克精液
          en: Crossbred gilts, with Duroc semen
        - zh: 每年按存栏的四成更新
          en: 40% of the herd each year
      - - zh: 母猪两千头以上，想自己留种
          en: Has over 2,000 sows and breeds its own gilts
        - zh: 纯种大白母猪，配长白精液
          en: Large White gilts, with Landrace semen
        - zh: 纯种占母猪群的一成
          en: A tenth of the herd
      - - zh: 新建或清场后复养
          en: Is new, or restocking
        - zh: 同一来源场、不同日龄的二元母猪
          en: Crossbred gilts of staggered ages, from one source
        - zh: 设计存栏的 1.1 倍，分四批
          en: 110% of capacity, in four lots
  - type: checklist
    title:
      zh: 出场前逐头确认
      en: Checked before any animal leaves
    points:
      - zh: 非洲猪瘟、蓝耳病、猪瘟和伪狂犬病野毒检测均为阴性，报告不超过七天
        en: Negative within the last seven days for African and classical swine fever, PRRS and wild-type pseudorabies
      - zh: 母猪有效乳头不少于七对，排列整齐，外阴发育正常
        en: Gilts have at least seven even pairs of working teats, and are normally developed
      - zh: 肢蹄结实，行走正常，没有疝气等遗传缺陷
        en: Sound on their legs, with no rupture or other inherited defect
      - zh: 公猪经过采精调教，连续两次精液检查合格
        en: Boars are trained for collection, and have passed two semen tests running
      - zh: 耳标、系谱、免疫记录和检疫证明相互一致
        en: Ear tag, pedigree, vaccination record and health certificate all agree
  - type: steps
    title:
      zh: 引种流程
      en: Bringing stock into your herd
    items:
      - title:
          zh: 健康匹配
          en: Match health
        text:
          zh: 双方兽医交换检测结果，确定合适的来源场。
          en: Our vets and yours compare test results and choose the source farm.
      - title:
          zh: 视频选猪
          en: Choose
        text:
          zh: 对照测定成绩，通过视频逐头挑选。
          en: You pick each animal by video, with its figures to hand.
      - title:
          zh: 专车运输
          en: Travel
        text:
          zh: 空气过滤车直达，中途不停靠。
          en: An air-filtered truck drives straight to you.
      - title:
          zh: 隔离驯化
          en: Settle in
        text:
          zh: 隔离 45 天，技术员跟踪到第一次配种。
          en: After 45 days in isolation, our adviser stays in touch until first mating.
  - type: callout
    text:
      zh: 后备母猪 30 头起订，请提前四周预订。咨询电话 400-000-0002。
      en: Gilts are sold in lots of 30 or more, with four weeks’ notice. Call 400-000-0002.
    label:
      zh: 查看本周报价
      en: See this week’s prices
    to: /pigPrice
