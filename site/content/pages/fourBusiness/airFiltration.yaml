title:
  zh: 空气过滤
  en: Air filtration
lead:
  zh: 有些病毒能随风飘过几公里。四级过滤把它们和所附着的尘粒一起挡在猪舍之外。
  en: Some viruses travel for kilometres on the wind. Four stages of filtration stop them, with the dust they ride on, at the barn wall.
blocks:
  - type: feature
    title:
      zh: 让空气只有一条路可走
      en: Give the air only one way in
    image: /media/art/air-filter.svg
    paragraphs:
      - zh: 滤材再好，也怕门缝漏风。我们让猪舍保持微正压，缝隙处的空气只出不进；每个单元独立送风，一间发病不会传到隔壁。
        en: The best filter is no use beside a draughty door. We keep the barn at a slightly higher pressure, so that air leaves through any gap and never enters. Each room has its own supply, so illness in one does not reach the next.
  - type: table
    title:
      zh: 四级过滤
      en: The four stages
    columns:
      - zh: 层级
        en: Stage
      - zh: 拦截对象
        en: Catches
      - zh: 维护
        en: Upkeep
    rows:
      - - zh: 防虫网
          en: Insect mesh
        - zh: 蚊蝇、柳絮
          en: Flies and seed fluff
        - zh: 每周冲洗
          en: Rinse weekly
      - - zh: 初效
          en: Coarse filter
        - zh: 5 微米以上的尘土
          en: Dust above 5 microns
        - zh: 每三个月更换
          en: Replace every three months
      - - zh: 中效
          en: Fine filter
        - zh: 1 微米以上的颗粒
          en: Particles above 1 micron
        - zh: 每年更换
          en: Replace yearly
      - - zh: 亚高效
          en: Final filter
        - zh: 95% 以上的 0.3 微米颗粒
          en: Over 95% of particles at 0.3 microns
        - zh: 按压差更换，约三年
          en: Replace by pressure drop, about every three years
  - type: table
    title:
      zh: 按猪舍选型
      en: Sizing and cost
    intro:
      zh: 滤器数量由夏季最大通风量决定。每个过滤单元按每小时 1,000 立方米设计，终阻力不超过 150 帕。
      en: Peak summer airflow sets the number of filters. Each unit is rated at 1,000 m³ an hour, and is changed before its resistance passes 150 Pa.
    columns:
      - zh: 猪舍
        en: Barn
      - zh: 风量（立方米/时）
        en: Airflow (m³/h)
      - zh: 单元数
        en: Units
      - zh: 投资（万元）
        en: Cost (thousand yuan)
    rows:
      - - zh: 公猪站，200 头
          en: Stud, 200 boars
        - 100,000
        - '100'
        - zh: '32'
          en: '320'
      - - zh: 母猪场，1,200 头
          en: 1,200 sows
        - 600,000
        - '600'
        - zh: '165'
          en: 1,650
      - - zh: 母猪场，3,000 头
          en: 3,000 sows
        - 1,500,000
        - 1,500
        - zh: '390'
          en: 3,900
    note:
      zh: 2026 年参考价，含滤器、风机、密封和安装，不含土建加固。
      en: Guide prices for 2026, with filters, fans, sealing and fitting, but no structural work.
  - type: figures
    title:
      zh: 在我们自己的母猪场
      en: On our own sow farms
    items:
      - value: '78'
        unit: '%'
        label:
          zh: 蓝耳病新发次数减少
          en: Fewer new outbreaks of PRRS
      - value: '14'
        unit:
          zh: 元
          en: yuan
        label:
          zh: 分摊到每头仔猪的成本
          en: Cost per piglet
      - value: '6'
        unit:
          zh: 周
          en: weeks
        label:
          zh: 改造一栋猪舍的工期
          en: To refit one barn
  - type: text
    title:
      zh: 案例：望麦一座 3,000 头母猪场
      en: 'Case: a 3,000-sow farm in Wangmai'
    paragraphs:
      - zh: 这座客户猪场周边三公里内还有七个养殖场，改造前的三年里发生过四次蓝耳病，每次损失约 200 万元。2024 年春天，我们分栋施工，没有清场，共投资 390 万元。
        en: This customer has seven other pig farms within 3 km. In the three years before the refit it had four outbreaks of PRRS, each costing about 2 million yuan. We did the work barn by barn in spring 2024, with the sows in place, for 3.9 million.
      - zh: 此后两年发生过一次，追查原因是维修时没有关闭缓冲间的门。滤材和增加的电费每年约 75 万元，按减少的损失计算，四年左右收回投资。
        en: It had one outbreak in the next two years, traced to an airlock left open during repairs. Filters and extra power cost about 750,000 yuan a year, so the losses avoided repay the work in about four years.
  - type: checklist
    title:
      zh: 适合改造的猪舍
      en: A barn is worth refitting if
    points:
      - zh: 已经是全封闭、机械通风的结构，卷帘舍需要先封墙
        en: It is closed and fan-ventilated; curtain sides must be walled in first
      - zh: 变压器有两成以上余量，并配有备用发电机
        en: The transformer has 20% to spare, and there is a standby generator
      - zh: 人员、车辆和物资的消毒已经做到位，过滤只能挡住空气这一条路
        en: People, trucks and goods are already controlled, since filters close only the airborne route
  - type: faq
    title:
      zh: 运行与保修
      en: Running it
    items:
      - title:
          zh: 夏天会不会通风不足？
          en: Will the barn be short of air in summer?
        text:
          zh: 风机按滤材最脏时的阻力选型，并留一成余量。每组滤器装有压差表，接近上限时提前两周提醒更换。
          en: Fans are sized for dirty filters, with a tenth to spare. A gauge on each bank gives two weeks’ warning of a change.
      - title:
          zh: 停电时怎么办？
          en: What happens in a power cut?
        text:
          zh: 发电机在一分钟内接上。如果没有启动，应急窗会自动打开，先保证猪不被闷死；事后全场按可能暴露处理，连续两周加密采样。
          en: The generator takes over within a minute. If it fails, emergency vents open so that the pigs can breathe, and the herd is then tested more often for two weeks.
      - title:
          zh: 怎样验收和付款？
          en: How do acceptance and payment work?
        text:
          zh: 签约付三成，设备到场付五成。逐间检漏并测定过滤效率，合格后付清余款。风机和密封保修两年，滤材可以向其他厂家购买。
          en: You pay 30% on signing, 50% on delivery, and the rest once every room has passed leak and efficiency tests. Fans and seals are guaranteed for two years, and you may buy filters elsewhere.
  - type: callout
    text:
      zh: 寄来猪舍图纸，我们免费评估是否适合改造。
      en: Send us plans of your barn, and we will tell you free of charge whether it can be refitted.
    label:
      zh: 联系工程团队
      en: Talk to our engineers
    to: /contact
