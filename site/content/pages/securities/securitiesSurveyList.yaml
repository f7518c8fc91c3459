title:
  zh: 调研活动
  en: Investor meetings
lead:
  zh: 每一次业绩说明会和机构调研，问了什么、答了什么，两个交易日内在这里公开。
  en: What was asked and answered at every briefing and site visit is published here within two trading days.
blocks:
  - type: live
    title:
      zh: 活动记录
      en: Records
    source: surveys
  - type: checklist
    title:
      zh: 预约调研须知
      en: If you would like to visit
    points:
      - zh: 请提前十个工作日联系投资者关系团队
        en: Write to investor relations ten working days ahead
      - zh: 定期报告披露前三十天不安排调研
        en: We hold no meetings in the thirty days before results
      - zh: 个人投资者同样可以报名
        en: Private investors are as welcome as institutions
      - zh: 交流内容限于已公开的信息
        en: We discuss only what has been made public
