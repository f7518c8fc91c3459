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
          zh: 应聘要交费吗？
          en: Is there any fee?
        text:
          zh: 任何环节都不收费。有疑问请写信到 jobs@example.com。
          en: Never, at any stage. If in doubt, write to jobs@example.com.
