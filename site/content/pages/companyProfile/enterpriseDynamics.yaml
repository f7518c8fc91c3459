title:
  zh: 企业活动
  en: Company events
lead:
  zh: 猪场分散在九个省，一年里有五件事把大家聚到一起。
  en: Our farms are scattered over nine provinces. Five occasions each year bring us together.
blocks:
  - type: live
    title:
      zh: 活动回顾
      en: Recent events
    source: events
  - type: timeline
    title:
      zh: 一年里的五件事
      en: The year’s five occasions
    items:
      - when:
          zh: 1 月
          en: January
        title:
          zh: 年终总结会
          en: Year-end review
        text:
          zh: 各业务负责人先复盘失误，再汇报成绩，全部场区同步收看。会上表彰当年的一线改进。
          en: Business heads go through their failures before their results, with every site watching. The year’s front-line improvements are honoured.
      - when:
          zh: 5 月
          en: May
        title:
          zh: 母子工程家庭日
          en: Mother and Child family day
        text:
          zh: 邀请员工的孩子和父母到场区家庭房小住，往返路费由公司承担。
          en: Employees’ children and parents come to stay in the family rooms, and we pay their fares.
      - when:
          zh: 5 月
          en: May
        title:
          zh: 猪文化节
          en: Pig Festival
        text:
          zh: 在县城广场举行估重、分割和烹饪比赛，向公众免费开放，不需要报名。
          en: Contests in judging weight, butchery and cooking, in the town square. Entry is free and open to all.
      - when:
          zh: 8 月
          en: August
        title:
          zh: 拜师仪式
          en: Apprenticeship ceremony
        text:
          zh: 应届毕业生与师傅结对，次年通过考核后举行出师礼。
          en: New graduates are paired with mentors, and are signed off the following year.
      - when:
          zh: 9 月
          en: September
        title:
          zh: 国庆晚会
          en: National Day gala
        text:
          zh: 节目由员工自编自演，封闭场区的同事通过视频连线参加，家属可以在线观看。
          en: Staff write and perform every act. Closed farms join by video, and families can watch online.
  - type: callout
    text:
      zh: 这些活动背后，是我们对同事和手艺的看法。
      en: Behind these occasions is a view of how colleagues, and a craft, should be treated.
    label:
      zh: 了解企业文化
      en: Read about our culture
    to: /culture
