title:
  zh: 乡村振兴
  en: Rural renewal
lead:
  zh: 村里有活干、有学上、有人照顾老人，年轻人才会回来。
  en: Young people come back to a village when it has work, a good school and care for their parents.
blocks:
  - type: feature
    title:
      zh: 青穗县的十年
      en: Ten years in Qingsui County
    image: /media/art/village.svg
    paragraphs:
      - zh: 猪场带来了饲料厂，饲料厂带来了订单农田、运输队和修理铺。如今全县每一个禾原岗位之外，还有约两个岗位在为这条产业链服务。
        en: The farms brought a feed mill, and the mill brought contract growing, hauliers and repair shops. For each Heyuan job in the county, about two more now serve the same chain.
  - type: chart
    title:
      zh: 2025 年留在青穗县的钱
      en: What we spent in Qingsui County in 2025
    kind: bar
    unit:
      zh: 亿元
      en: Million yuan
    labels:
      - zh: 收粮
        en: Grain
      - zh: 工资
        en: Wages
      - zh: 运输
        en: Haulage
      - zh: 维修
        en: Repairs
      - zh: 租金
        en: Rent
    series:
      - name:
          zh: 付给本县居民和企业
          en: Paid to local people and firms
        values:
          zh:
            - 4.1
            - 1.96
            - 0.88
            - 0.54
            - 0.31
          en:
            - 410
            - 196
            - 88
            - 54
            - 31
    note:
      zh: 合计 7.79 亿元，按收款方的户籍或注册地统计，不含税费。
      en: 779 million yuan in all, by where the payee lives or is registered. Taxes are left out.
  - type: table
    title:
      zh: 一个乡镇的变化
      en: How one township changed
    intro:
      zh: 青穗县东岗乡有三座禾原猪场。下表来自我们与乡里每年一起做的入户调查。
      en: Donggang, in Qingsui County, has three of our farms. These figures are from a household survey that we run with the township each year.
    columns:
      - zh: 指标
        en: Measure
      - '2015'
      - '2025'
    rows:
      - - zh: 在本乡就业的劳动力
          en: Workers employed in the township
        - 28%
        - 47%
      - - zh: 父母都在外地的儿童
          en: Children with both parents away
        - 41%
        - 19%
      - - zh: 通硬化路的自然村
          en: Hamlets on a paved road
        - 62%
        - 100%
      - - zh: 运输、维修等个体户（家）
          en: Haulage, repair and other small firms
        - '34'
        - '126'
    note:
      zh: 这些变化也来自公共投入和其他企业，不能都算作禾原的贡献。
      en: Public spending and other employers played their part. We do not claim it all.
  - type: cards
    title:
      zh: 我们参与的四件事
      en: Four things we help with
    items:
      - title:
          zh: 把地种好
          en: Better land
        text:
          zh: 平整土地、配套灌溉，让小块田也能用上大农机。
          en: Levelling and irrigation, so that small plots can share large machines.
        image: /media/art/irrigation.svg
        to: /highStandardFarmland
      - title:
          zh: 把人留下
          en: People who stay
        text:
          zh: 培养返乡青年经营自己的家庭农场。
          en: Training for young people who return to run their own farms.
        image: /media/art/family-farm.svg
        to: /newFarmers
      - title:
          zh: 让孩子读书
          en: Children in school
        text:
          zh: 禾苗助学已资助 18,600 名学生。
          en: Seedling Scholarships have supported 18,600 students.
        image: /media/art/school.svg
        to: /publicWelfare
      - title:
          zh: 让收入稳定
          en: Steady incomes
        text:
          zh: 合作社出租猪舍，每年领取固定租金。
          en: Co-operatives lease barns to us for a fixed yearly rent.
        image: /media/art/co-op.svg
        to: /povertyAlleviation
  - type: facts
    title:
      zh: 与村集体合作的三种方式
      en: Three ways a village can work with us
    items:
      - title:
          zh: 烘干与仓储
          en: Drying and storage
        text:
          zh: 村集体建烘干塔和粮仓，禾原按吨支付服务费并保证最低用量。已有 23 个村参与，每村每年增收约 18 万元。
          en: The village builds a dryer and store, and we pay by the tonne with a guaranteed minimum. Twenty-three villages do, and each earns about 180,000 yuan a year.
      - title:
          zh: 管网维护
          en: Looking after pipes
        text:
          zh: 村里组织人员巡查还田管网、开关阀门，公司按面积付费，并提供工具和培训。
          en: Villagers patrol the digestate pipes and work the valves. We pay by area, and provide tools and training.
      - title:
          zh: 绿化养护
          en: Tending shelter belts
        text:
          zh: 猪场外围的防护林交给村集体管护，林下种植和果实的收益归村里。
          en: The village looks after the trees around a farm, and keeps the fruit and whatever it grows beneath them.
  - type: text
    title:
      zh: 不让一个县只靠一家公司
      en: A county should not depend on one company
    paragraphs:
      - zh: 产业集中也有风险：禾原一旦减产，运输队和修理铺会跟着没有活干。所以我们不要求本地供应商独家合作，还把电工、焊工和冷链驾驶的培训向非员工开放。2025 年有 740 位村民取得职业资格，其中一半以上在别的单位就业。
        en: 'Concentration has its risks: if we cut output, the hauliers and repair shops lose their work too. So we never ask local suppliers to deal only with us, and we open our courses in wiring, welding and chilled haulage to people who are not on our staff. In 2025, 740 villagers qualified, and over half now work for someone else.'
      - zh: 希望开展合作的乡镇，可以把土地、劳动力和现有产业的情况发到 community@example.com，区域负责人会在一个月内上门商谈。
        en: A township that would like to work with us can send details of its land, workforce and industry to community@example.com. The regional head will visit within a month.
