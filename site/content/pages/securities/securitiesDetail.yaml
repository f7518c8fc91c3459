title:
  zh: 调研纪要
  en: Meeting record
lead:
  zh: 最近一次投资者交流的问答全文。
  en: The questions and answers from our most recent meeting with investors.
blocks:
  - type: live
    source: latestSurvey
  - type: callout
    text:
      zh: 更早的业绩说明会和现场调研，也都留有记录。
      en: Earlier briefings and site visits are on record too.
    label:
      zh: 全部调研活动
      en: All investor meetings
    to: /securities/surveyList
