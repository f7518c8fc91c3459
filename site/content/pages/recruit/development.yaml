title:
  zh: 人才发展
  en: Growing with us
lead:
  zh: 十位场长里有九位是从饲养员做起的。晋升看的是带出的猪和带出的人。
  en: Nine in ten of our farm managers began as stock keepers. Promotion depends on the pigs you have raised and the people you have trained.
blocks:
  - type: timeline
    title:
      zh: 一条常见的成长路径
      en: A typical path
    items:
      - when:
          zh: 第 1 年
          en: Year 1
        title:
          zh: 学徒
          en: Apprentice
        text:
          zh: 跟着师傅轮岗，独立带完一批猪即可出师。
          en: Work through each section with a mentor, and qualify by raising one batch unaided.
      - when:
          zh: 第 2 年
          en: Year 2
        title:
          zh: 段长
          en: Section leader
        text:
          zh: 带五到八人，负责配种、产房或保育中的一段。
          en: Lead five to eight people in mating, farrowing or the nursery.
      - when:
          zh: 第 4 年
          en: Year 4
        title:
          zh: 场长或技术专家
          en: Farm manager or specialist
        text:
          zh: 管理和技术两条通道，同级同薪，可以互转。
          en: Management and specialist tracks pay alike, and you can move between them.
      - when:
          zh: 第 8 年
          en: Year 8
        title:
          zh: 区域负责人或首席专家
          en: Regional head or principal
        text:
          zh: 负责十余座猪场，或主持一个研发方向。
          en: Answer for a dozen farms, or lead a line of research.
  - type: table
    title:
      zh: 职级、条件与收入
      en: Grades, requirements and pay
    columns:
      - zh: 职级
        en: Grade
      - zh: 晋升条件
        en: To reach it
      - zh: 年收入（万元）
        en: Yearly pay (thousand yuan)
    rows:
      - - zh: 学徒（本科）
          en: Graduate apprentice
        - zh: 完成两周入职培训
          en: Finish the two-week induction
        - zh: 9–12
          en: 90–120
      - - zh: 段长、技术员
          en: Section leader or technician
        - zh: 独立带完一批猪，通过实操考试
          en: Raise a batch unaided and pass a practical test
        - zh: 12–16
          en: 120–160
      - - zh: 场长、技术专家
          en: Farm manager or specialist
        - zh: 轮过三个工段，带出一名接班人
          en: Work in three sections and train a successor
        - zh: 22–35
          en: 220–350
      - - zh: 区域负责人、首席专家
          en: Regional head or principal
        - zh: 连续两年成绩居前三成，通过公开答辩
          en: Two years in the top 30%, and an open panel interview
        - zh: 45–70
          en: 450–700
    note:
      zh: 每年四月和十月评审，本人即可报名，不需要上级推荐。
      en: Reviews are in April and October. You put yourself forward, and need no manager’s nomination.
  - type: feature
    title:
      zh: 学习算工作时间
      en: Study counts as work
    image: /media/art/career-steps.svg
    paragraphs:
      - zh: 培训学院开设 140 门课，讲师大多是一线的同事。考取执业兽医、电工等资格的费用由公司承担，在职读研可报销七成学费。
        en: Our college runs 140 courses, most taught by people from the front line. We pay for veterinary and trade licences, and seven tenths of the fees for a part-time master’s degree.
  - type: cards
    title:
      zh: 三个培养项目
      en: Three programmes
    items:
      - title:
          zh: 场长预备班
          en: Farm managers’ course
        text:
          zh: 每年从段长中选拔 80 人，脱产六周学习成本核算、排产和带队伍，再到另一座猪场代理场长三个月。
          en: Eighty section leaders a year spend six weeks on costing, scheduling and leading a team, then three months as acting manager of another farm.
      - title:
          zh: 兽医进修
          en: Veterinary residency
        text:
          zh: 在中心实验室和三类猪场轮转一年，学习剖检、诊断和流行病学调查，由首席兽医官主持结业考核。
          en: A year between the central laboratory and three kinds of farm, learning post-mortem work, diagnosis and outbreak tracing. The chief veterinary officer sets the final exam.
      - title:
          zh: 技师通道
          en: Craft track
        text:
          zh: 面向没有大学学历的饲养员、电工和分割工。凭技能等级晋升，高级技师的待遇与技术专家相同。
          en: For keepers, electricians and butchers without a degree. Promotion follows skill, and a senior craftsperson is paid as a specialist.
  - type: figures
    items:
      - value: '62'
        unit:
          zh: 小时
          en: hours
        label:
          zh: 2025 年人均培训
          en: Of training per person in 2025
      - value: '84'
        unit: '%'
        label:
          zh: 管理岗位由内部晋升
          en: Of management posts filled from within
      - value: '31'
        unit:
          zh: 岁
          en: years
        label:
          zh: 场长平均年龄
          en: Average age of a farm manager
  - type: faq
    title:
      zh: 转岗与调动
      en: Moving around
    items:
      - title:
          zh: 不想一直待在猪场，可以转岗吗？
          en: Can I move off the farms later?
        text:
          zh: 在一个岗位满十八个月，就可以应聘任何内部空缺，现任上级不能阻拦。2025 年有 610 人从猪场转到饲料、肉食、销售和总部。
          en: After eighteen months in a post you may apply for any vacancy, and your manager cannot block it. In 2025, 610 people moved from farms to feed, meat, sales or head office.
      - title:
          zh: 可以调回家乡吗？
          en: Can I transfer nearer home?
        text:
          zh: 每年六月集中受理一次，夫妻分居和需要照顾父母的优先，职级和司龄不变。
          en: Requests are taken each June, with priority for couples living apart and people caring for parents. You keep your grade and seniority.
