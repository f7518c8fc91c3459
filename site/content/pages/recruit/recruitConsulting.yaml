title:
  zh: 招聘咨询
  en: Working at Heyuan
lead:
  zh: 现代猪场需要兽医，也需要电气工程师、程序员和化验员。不必懂养猪，我们从头教。
  en: 'A modern pig farm needs vets, and also electricians, programmers and chemists. You need not know pigs: we will teach you.'
blocks:
  - type: cards
    title:
      zh: 三条加入的路
      en: Three ways in
    items:
      - title:
          zh: 校园招聘
          en: Campus recruitment
        text:
          zh: 面向应届毕业生，每年九月和三月开放，入职即有师傅。
          en: For new graduates, each September and March. You have a mentor from the first day.
        image: /media/art/training.svg
        to: campusJobs
      - title:
          zh: 社会招聘
          en: Experienced hires
        text:
          zh: 生产、工程、食品、销售和数字化岗位，全年开放。
          en: Posts in production, engineering, food, sales and software, all year round.
        image: /media/art/team.svg
        to: socialJobs
      - title:
          zh: 退役军人招聘
          en: Veterans
        text:
          zh: 防疫、安全和车队管理岗位优先，服役年限计入司龄。
          en: Priority for biosecurity, safety and fleet posts. Years of service count towards seniority.
        image: /media/art/biosecurity.svg
        to: veteranJobs
  - type: table
    title:
      zh: 正在招聘的岗位
      en: Posts we are filling
    columns:
      - zh: 岗位
        en: Post
      - zh: 地点
        en: Where
      - zh: 要求
        en: You need
      - zh: 年收入（万元）
        en: Yearly pay (thousand yuan)
    rows:
      - - zh: 生产管理培训生
          en: Production trainee
        - zh: 四个区域的猪场
          en: Farms, all regions
        - zh: 本科，专业不限
          en: Any degree
        - zh: 9–12
          en: 90–120
      - - zh: 驻场兽医
          en: Farm vet
        - zh: 柳湾、望麦
          en: Liuwan, Wangmai
        - zh: 动物医学本科
          en: A veterinary degree
        - zh: 11–16
          en: 110–160
      - - zh: 饲养员
          en: Stock keeper
        - zh: 就近分配
          en: The nearest farm
        - zh: 年满 18 岁
          en: To be 18 or over
        - zh: 6.5–9
          en: 65–90
      - - zh: 电气维修员
          en: Electrician
        - zh: 猪场、饲料厂
          en: Farms and mills
        - zh: 持电工证
          en: A trade licence
        - zh: 8–12
          en: 80–120
      - - zh: 食品检验员
          en: Food analyst
        - zh: 白鹭滩
          en: Bailutan
        - zh: 食品或化学大专
          en: A food or chemistry diploma
        - zh: 7–10
          en: 70–100
      - - zh: 软件工程师
          en: Software engineer
        - zh: 澄禾总部
          en: Chenghe
        - zh: 两年以上经验
          en: Two years’ experience
        - zh: 16–28
          en: 160–280
    note:
      zh: 2026 年 12 月更新。收入为税前金额，含绩效和驻场补贴。
      en: Updated in December 2026. Pay is before tax, and includes bonus and site allowance.
  - type: facts
    title:
      zh: 收入由什么构成
      en: How pay is made up
    items:
      - title:
          zh: 基本工资
          en: Salary
        text:
          zh: 约占七成，每月 10 日发放。试用期三个月，工资不打折。
          en: About 70%, paid on the 10th of each month, and in full during the three months’ probation.
      - title:
          zh: 批次绩效
          en: Batch bonus
        text:
          zh: 约占两成，按所带猪群的成活率和料肉比计算，与猪价无关。非生产岗位按季度考核。
          en: About 20%, set by your pigs’ survival and feed conversion, never by the pig price. Other staff are assessed quarterly.
      - title:
          zh: 驻场补贴与年终奖
          en: Allowance and year-end bonus
        text:
          zh: 约占一成。在封闭场区每住一天补贴 30 元。
          en: About 10%. Each day on a closed site earns 30 yuan.
      - title:
          zh: 保障
          en: Benefits
        text:
          zh: 入职当月缴纳五险一金，另有补充医疗保险、年度体检和每年两次探亲路费。
          en: Social insurance and housing fund from the first month, extra medical cover, a yearly health check and two fares home a year.
  - type: timeline
    title:
      zh: 2027 届校园招聘
      en: Campus recruitment for the class of 2027
    items:
      - when:
          zh: 9 月
          en: September
        title:
          zh: 秋季网申开放
          en: Autumn applications opened
        text:
          zh: 2026 年 9 月 1 日起接受投递。计划招收 450 人，每人可以填报两个岗位和意向区域。
          en: From 1 September 2026, for 450 places. Each applicant may name two posts and a preferred region.
      - when:
          zh: 10 月
          en: October
        title:
          zh: 宣讲与面试
          en: Talks and interviews
        text:
          zh: 10 月 12 日至 11 月 20 日走访 32 所院校，其他学校的同学通过视频面试。
          en: We visited 32 colleges between 12 October and 20 November, and interviewed everyone else by video.
      - when:
          zh: 12 月
          en: December
        title:
          zh: 秋季录用通知发出
          en: Autumn offers went out
        text:
          zh: 截至 12 月 15 日已录用 330 人。其余 120 个名额留给三月的春季招聘，现在即可投递。
          en: We had made 330 by 15 December. The other 120 places go to the spring round in March, for which you can apply now.
  - type: steps
    title:
      zh: 从投递到入职
      en: From application to first day
    items:
      - title:
          zh: 投递
          en: Apply
        text:
          zh: 在线提交简历，五个工作日内答复。
          en: Send your CV online, and hear back in five working days.
      - title:
          zh: 面试
          en: Talk
        text:
          zh: 两轮面试，其中一轮是未来的直接上级。
          en: Two interviews, one with the person you would work for.
      - title:
          zh: 体验
          en: Try it
        text:
          zh: 到场区住两天再决定，路费由公司承担。
          en: Spend two days on site before you decide. We pay the fare.
      - title:
          zh: 入职
          en: Join
        text:
          zh: 签订合同，在总部培训两周。
          en: Sign your contract and start with two weeks at our college.
  - type: faq
    title:
      zh: 先把实情告诉您
      en: What you should know first
    items:
      - title:
          zh: 在猪场工作能每天回家吗？
          en: Can I go home each night from a farm?
        text:
          zh: 不能。猪场封闭管理，通常连续工作 24 天、集中休息 6 天，返场隔离计入工时。饲料厂、工厂和总部岗位正常通勤。
          en: 'No. Farms are closed sites: you usually stay 24 days and then have 6 at home, and quarantine counts as working time. Mill, plant and office staff commute as usual.'
      - title:
          zh: 吃住怎么安排？
          en: Where would I live?
        text:
          zh: 场区提供免费三餐和带独立卫浴的宿舍，夫妻可申请双人间，孩子来探望有家庭房。
          en: Meals and an en-suite room are free. Couples can share, and there are family rooms for visiting children.
      - title:
          zh: 收入大概多少？
          en: What is the pay?
        text:
          zh: 本科毕业生第一年约 9 万至 12 万元，另缴五险一金。
          en: A graduate earns about 90,000 to 120,000 yuan in the first year, plus social insurance and housing fund.
      - title:
          zh: 招实习生吗？
          en: Do you offer internships?
        text:
          zh: 招。暑期实习每年三月随校园招聘开放申请，为期六至八周，包食宿，有津贴。
          en: Yes. Apply in March, with campus recruitment, for six to eight paid weeks in summer. Meals and a room are provided.
      - title:
          zh: 应聘要交费吗？
          en: Is there any fee?
        text:
          zh: 任何环节都不收费。有疑问请写信到 jobs@example.com。
          en: Never, at any stage. If in doubt, write to jobs@example.com.
