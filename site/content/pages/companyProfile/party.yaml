title:
  zh: 党建工作
  en: Party building
lead:
  zh: 支部建在场区，党员干在一线：哪里的问题最难，就先在哪里成立攻关小组。
  en: Branches are based on the farms, and members take on the hardest problems there.
blocks:
  - type: figures
    items:
      - value: '58'
        unit:
          zh: 个
          en: branches
        label:
          zh: 基层党支部
          en: On farms, in mills and in plants
      - value: 1,340
        unit:
          zh: 名
          en: members
        label:
          zh: 党员，七成在生产一线
          en: Seven in ten work in production
      - value: '42'
        unit:
          zh: 个
          en: villages
        label:
          zh: 结对共建村
          en: Paired with a branch
  - type: checklist
    title:
      zh: 每个支部每年要做的事
      en: What each branch does every year
    points:
      - zh: 认领一项降本或安全课题，年底公开结果
        en: Takes on one cost or safety problem, and publishes the result
      - zh: 走访结对村，夏收秋收时组织志愿服务
        en: Visits its paired village, and helps at harvest
      - zh: 与每位新员工谈一次心，了解生活上的困难
        en: Talks with every newcomer about life on the farm
      - zh: 开展一次廉洁教育，学习当年通报的案例
        en: Holds a session on the year’s misconduct cases
  - type: live
    title:
      zh: 党建动态
      en: Recent activity
    source: partyNews
