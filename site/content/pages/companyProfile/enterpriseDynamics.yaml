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
  - type: callout
    text:
      zh: 这些活动背后，是我们对同事和手艺的看法。
      en: Behind these occasions is a view of how colleagues, and a craft, should be treated.
    label:
      zh: 了解企业文化
      en: Read about our culture
    to: /culture
