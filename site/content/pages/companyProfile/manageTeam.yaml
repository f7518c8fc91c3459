title:
  zh: 管理团队
  en: Leadership
lead:
  zh: 董事会定方向、做监督，经营层对结果负责。兽医和食品安全负责人各有一票否决权。
  en: The board sets the course and checks on it, and management answers for results. Our heads of veterinary care and food safety each hold a veto.
blocks:
  - type: figures
    items:
      - value: '9'
        unit:
          zh: 人
          en: directors
        label:
          zh: 董事会成员，其中独立董事 4 人
          en: On the board, four of them independent
      - value: '3'
        unit:
          zh: 人
          en: women
        label:
          zh: 女性董事
          en: Among the directors
      - value: '17'
        unit:
          zh: 年
          en: years
        label:
          zh: 经营层平均司龄
          en: Average service of the management team
  - type: live
    title:
      zh: 主要职务与分工
      en: Who answers for what
    source: leaders
  - type: table
    title:
      zh: 董事会的四个专门委员会
      en: The board’s four committees
    columns:
      - zh: 委员会
        en: Committee
      - zh: 负责
        en: Remit
      - zh: 2025 年会议
        en: Meetings in 2025
    rows:
      - - zh: 审计委员会
          en: Audit
        - zh: 财务报告、内部审计和举报案件，成员均为独立董事
          en: Accounts, internal audit and misconduct cases; all members are independent
        - '6'
      - - zh: 战略委员会
          en: Strategy
        - zh: 产能规划、重大投资和融资
          en: Capacity, major investment and funding
        - '3'
      - - zh: 提名与薪酬委员会
          en: Nomination and pay
        - zh: 董事和高管的人选、考核与薪酬
          en: Appointing, appraising and paying directors and executives
        - '3'
      - - zh: 可持续发展委员会
          en: Sustainability
        - zh: 气候、环境、安全和动物福利目标
          en: Targets for climate, environment, safety and animal welfare
        - '2'
  - type: text
    title:
      zh: 高管薪酬怎样决定
      en: How executives are paid
    paragraphs:
      - zh: 董事长与总裁由不同的人担任，董事任期三年，独立董事连任不超过六年。高管薪酬中固定部分约占四成，其余与业绩挂钩。由于猪价不由经营层决定，考核看的是养殖成本、现金流和可持续发展目标，而不是当年利润。
        en: The chair and the chief executive are different people. Directors serve three-year terms, and an independent director no more than six years. About two fifths of an executive’s pay is fixed. Since nobody here sets the price of pigs, the rest depends on costs, cash flow and sustainability targets rather than the year’s profit.
      - zh: 绩效薪酬的三成延后两年发放。其间发现财务造假或重大食品安全事故的，不再发放，已发部分予以追回。
        en: Three tenths of performance pay is held back for two years. False accounts or a serious food-safety failure forfeit it, and what has been paid is clawed back.
