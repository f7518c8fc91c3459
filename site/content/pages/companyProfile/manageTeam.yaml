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
