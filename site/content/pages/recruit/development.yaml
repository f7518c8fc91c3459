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
  - type: feature
    title:
      zh: 学习算工作时间
      en: Study counts as work
    image: /media/art/team.svg
    paragraphs:
      - zh: 培训学院开设 140 门课，讲师大多是一线的同事。考取执业兽医、电工等资格的费用由公司承担，在职读研可报销七成学费。
        en: Our college runs 140 courses, most taught by people from the front line. We pay for veterinary and trade licences, and seven tenths of the fees for a part-time master’s degree.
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
