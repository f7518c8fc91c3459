title:
  zh: 技术赋能
  en: Sharing what we know
lead:
  zh: 品质不该只属于大企业。我们把自己的标准、化验室和兽医，开放给周边的养殖户。
  en: Quality should not be for large companies alone. We open our standards, laboratories and vets to the farmers around us.
blocks:
  - type: cards
    title:
      zh: 养殖户可以得到什么
      en: What a farmer can get
    items:
      - title:
          zh: 原料检测
          en: Ingredient testing
        text:
          zh: 把玉米、豆粕样品送到就近的饲料厂，两天出结果。
          en: Bring maize or meal to the nearest mill, and have results in two days.
      - title:
          zh: 兽医上门
          en: A vet’s visit
        text:
          zh: 每批猪至少上门两次，夜间可以视频问诊。
          en: At least two visits for each batch, and video calls at night.
      - title:
          zh: 猪舍体检
          en: A barn survey
        text:
          zh: 测量风速、温差和氨气，给出花钱最少的改法。
          en: We measure draughts, temperature and ammonia, and suggest the cheapest cure.
      - title:
          zh: 记账工具
          en: A costing tool
        text:
          zh: 在手机上记料、记药，出栏时算清每公斤成本。
          en: Log feed and medicine on a phone, and see the cost per kilogram at sale.
  - type: table
    title:
      zh: 服务与收费
      en: Services and charges
    columns:
      - zh: 服务
        en: Service
      - zh: 合作养殖户
        en: Partner farms
      - zh: 其他养殖户
        en: Other farms
    rows:
      - - zh: 原料营养与毒素检测
          en: Nutrient and toxin tests
        - zh: 每月三个样品免费
          en: Three samples a month, free
        - zh: 每个样品 80 元
          en: 80 yuan a sample
      - - zh: 病原检测
          en: Disease tests
        - zh: 每项 25 元
          en: 25 yuan a test
        - zh: 每项 45 元
          en: 45 yuan a test
      - - zh: 兽医上门
          en: A vet’s visit
        - zh: 每批猪两次免费
          en: Two a batch, free
        - zh: 每次 300 元
          en: 300 yuan a visit
      - - zh: 猪舍体检
          en: Barn survey
        - zh: 每年一次免费
          en: One a year, free
        - zh: 每次 600 元
          en: 600 yuan
      - - zh: 记账工具和每月培训
          en: Costing tool and monthly class
        - zh: 免费
          en: Free
        - zh: 免费
          en: Free
    note:
      zh: 合作养殖户指过去一年内买过禾原饲料、仔猪或种猪的猪场。
      en: A partner farm is one that has bought our feed, piglets or breeding stock in the past year.
  - type: chart
    title:
      zh: 参加两年后的变化
      en: After two years in the programme
    kind: bar
    unit:
      zh: 死淘率（%）
      en: Pigs lost (%)
    labels:
      - zh: 保育阶段
        en: Nursery
      - zh: 育肥阶段
        en: Finishing
    series:
      - name:
          zh: 参加前
          en: Before
        values:
          - 10.8
          - 7.5
      - name:
          zh: 参加后
          en: After
        values:
          - 5.4
          - 3.9
    note:
      zh: 2023 年加入的 410 户养殖户的平均值。
      en: Averages for the 410 farms that joined in 2023.
  - type: feature
    title:
      zh: 一次猪舍体检改了什么
      en: What one barn survey changed
    image: /media/art/barn-survey.svg
    paragraphs:
      - zh: 望麦一户养殖户的 600 头育肥猪每到冬天就咳嗽，每批药费一万多元。技术员放了一支烟雾管，看到冷风从门缝直接吹到猪身上，料槽下还积着发霉的饲料。
        en: Every winter, 600 finishing pigs on a farm in Wangmai began to cough, and medicine cost over 10,000 yuan a batch. Our adviser’s smoke tube showed cold air running from under the door straight on to the pigs. There was mouldy feed beneath the troughs too.
      - zh: 封门缝、加导风板、调小下料口，一共花了 2,300 元。下一批猪的药费少了六成，出栏提前了九天。
        en: Sealing the door, fitting a baffle and narrowing the feeder gap cost 2,300 yuan. The next batch needed 60% less medicine, and was ready nine days sooner.
  - type: timeline
    title:
      zh: 每月一课讲什么
      en: What the monthly classes cover
    intro:
      zh: 每月第二个周六在饲料厂所在的县城上课，同时在线直播。为了防疫，不在任何猪场里集中。
      en: Classes meet on the second Saturday of the month in each mill’s county town, and are streamed too. For biosecurity, they are never held on a farm.
    items:
      - when:
          zh: 春季
          en: Spring
        title:
          zh: 进猪与保育
          en: Stocking and weaners
        text:
          zh: 空栏怎样洗消，仔猪到场头一周怎样饮水、保温和换料。
          en: Cleaning an empty barn, and water, warmth and feed in the first week.
      - when:
          zh: 夏季
          en: Summer
        title:
          zh: 降温与防霉
          en: Heat and mould
        text:
          zh: 湿帘和风机的保养，停电时的应急办法，料塔的清理。
          en: Looking after pads and fans, what to do in a power cut, and cleaning feed bins.
      - when:
          zh: 冬季
          en: Winter
        title:
          zh: 通风与算账
          en: Ventilation and accounts
        text:
          zh: 最小通风量怎么定，怎样从一年的记录里找出成本高在哪里。
          en: Setting a minimum airflow, and finding from the year’s records where the money went.
  - type: steps
    title:
      zh: 怎样加入
      en: How to join
    items:
      - title:
          zh: 报名
          en: Call
        text:
          zh: 拨打 400-000-0003。饲料厂周边 200 公里以内、存栏 200 头以上的猪场均可。
          en: Ring 400-000-0003. Any farm of 200 pigs or more within 200 km of a mill can join.
      - title:
          zh: 摸底
          en: Take stock
        text:
          zh: 技术员一周内上门，和您一起算清上一批猪的成本。
          en: An adviser comes within a week, and costs your last batch with you.
      - title:
          zh: 定目标
          en: Pick three things
        text:
          zh: 每批只改三件事，出栏后对照结果。猪场的数据不提供给销售部门。
          en: Change three things a batch, and compare the results. Your figures are not shown to our sales teams.
