title:
  zh: 员工关怀
  en: Our people
lead:
  zh: 封闭管理保护了猪群，代价却由同事和他们的家人承担。我们有责任把这份代价降到最低。
  en: Closed sites protect the herd, but our colleagues and their families bear the cost. It is our job to make that cost as small as we can.
blocks:
  - type: figures
    items:
      - value: 26,000
        label:
          zh: 员工人数
          en: Employees
      - value: '36'
        unit: '%'
        label:
          zh: 女性员工占比
          en: Are women
      - value: '71'
        unit: '%'
        label:
          zh: 在家乡所在的县工作
          en: Work in their home county
      - value: '300'
        unit:
          zh: 间
          en: rooms
        label:
          zh: 供探亲使用的家庭房
          en: For visiting families
  - type: gallery
    title:
      zh: 工作之外
      en: Life beyond the barn
    items:
      - title:
          zh: 母子工程
          en: Mother and Child Project
        text:
          zh: 防疫线外的家庭房，让父母和孩子一起过周末。
          en: Family rooms outside the biosecurity line, for weekends together.
        image: /media/art/family-room.svg
      - title:
          zh: 暑期托管
          en: Holiday club
        text:
          zh: 员工子女免费参加，有老师辅导功课。
          en: Free for employees’ children, with teachers to help with homework.
        image: /media/art/holiday-club.svg
      - title:
          zh: 场区食堂
          en: The canteen
        text:
          zh: 菜单每月由员工投票决定。
          en: Staff vote on the menu each month.
        image: /media/art/soup-pot.svg
      - title:
          zh: 节日
          en: Festivals
        text:
          zh: 走不开的同事，通过连线一起过节。
          en: Those who cannot leave the farm join in by video.
        image: /media/art/gala.svg
  - type: table
    title:
      zh: 员工数据
      en: Our workforce in figures
    columns:
      - zh: 指标
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 年末员工人数
          en: Employees at year end
        - 24,100
        - 25,000
        - 26,000
      - - zh: 女性员工
          en: Women
        - 34%
        - 35%
        - 36%
      - - zh: 管理岗位中的女性
          en: Women among managers
        - 21%
        - 23%
        - 26%
      - - zh: 主动离职率
          en: Left by choice
        - 17.8%
        - 15.6%
        - 13.9%
      - - zh: 人均培训（小时）
          en: Training hours each
        - '54'
        - '58'
        - '62'
      - - zh: 每百万工时损工事故
          en: Lost-time injuries per million hours
        - '2.4'
        - '2.0'
        - '1.7'
      - - zh: 因工死亡（人）
          en: Deaths at work
        - '1'
        - '0'
        - '0'
    note:
      zh: 人数为签订劳动合同的员工；安全数据另含在场区作业的承包商。
      en: Headcount is people on our payroll. Safety figures also cover contractors on our sites.
  - type: text
    title:
      zh: 2023 年的那起事故
      en: The death in 2023
    paragraphs:
      - zh: 一名承包商的维修工在没有检测气体的情况下进入集粪池，因硫化氢中毒去世。调查认定，公司没有把承包商纳入作业许可管理，负有责任。此后所有池口都加了锁，钥匙由安全员保管，承包商与员工接受同样的培训和考试。
        en: A contractor’s fitter entered a slurry pit without a gas test, and was killed by hydrogen sulphide. The inquiry found us at fault for leaving contractors outside our permit system. Every pit is now locked, with the key held by the safety officer, and contractors take the same training and test as staff.
  - type: checklist
    title:
      zh: 安全与权益
      en: Safety and rights
    points:
      - zh: 进入粪池等有限空间，必须先检测气体并有人监护
        en: Nobody enters a slurry pit without a gas test and a second person
      - zh: 任何人都可以拒绝不安全的作业，不受处罚
        en: Anyone may refuse unsafe work without penalty
      - zh: 每年一次免费体检，心理热线全天开放
        en: A free yearly health check, and a counselling line day and night
      - zh: 同岗同酬，每年核查男女薪酬差异
        en: Equal pay for equal work, checked by gender each year
  - type: facts
    title:
      zh: 目标与责任
      en: Targets and accountability
    items:
      - title:
          zh: 2030 年目标
          en: By 2030
        text:
          zh: 损工事故率降到每百万工时 1.0 以下，管理岗位中的女性达到 35%，主动离职率低于 10%。
          en: Fewer than 1.0 lost-time injuries per million hours, women in 35% of management posts, and under 10% of staff leaving by choice.
      - title:
          zh: 谁负责
          en: Who answers
        text:
          zh: 总裁是安全生产第一责任人，人力资源总监负责用工和薪酬。发生死亡事故的单位，负责人当年没有绩效薪酬。
          en: The chief executive for safety, and the director of human resources for employment and pay. After a death, the head of that unit gets no performance pay for the year.
      - title:
          zh: 员工的声音
          en: A voice for staff
        text:
          zh: 集体合同覆盖全体员工，每年协商一次。排班和宿舍制度的变动，须经职工代表大会表决。
          en: A collective agreement covers everyone and is negotiated yearly. Changes to rotas or housing go to a vote of staff representatives.
