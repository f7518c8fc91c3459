title:
  zh: 公益动态
  en: Community news
lead:
  zh: 助学金发到了谁手里，消毒车开进了哪个村：公益项目的最新进展。
  en: 'Who received the scholarships, and where the relief trucks went: the latest from our programmes.'
blocks:
  - type: figures
    title:
      zh: 2026 年到目前为止
      en: So far in 2026
    items:
      - value: 1,500
        unit:
          zh: 人
          en: students
        label:
          zh: 新获得禾苗助学金
          en: Took up a Seedling Scholarship
      - value: '26'
        unit:
          zh: 个村
          en: villages
        label:
          zh: 老年食堂每周收到猪肉
          en: Get pork for their canteens each week
      - value: '14'
        unit:
          zh: 个村
          en: villages
        label:
          zh: 洪灾后得到消毒和物资支援
          en: Were cleaned and supplied after the flood
  - type: live
    title:
      zh: 项目进展
      en: From the field
    source: welfareNews
  - type: steps
    title:
      zh: 为村庄或学校申请一个项目
      en: Asking for help for a village or school
    intro:
      zh: 我们支持场区所在乡镇的小型公共项目，如校舍修缮、路灯和饮水设施，单项不超过 20 万元。不资助庆典、评奖和商业活动。
      en: We fund small public works, such as school repairs, street lights and drinking water, in the townships where we farm. The limit is 200,000 yuan a project. We do not fund ceremonies, awards or commercial events.
    items:
      - title:
          zh: 提出
          en: Ask
        text:
          zh: 由村委会或学校写明要解决的问题、受益人数和预算，交给最近的场区。
          en: The village committee or school tells the nearest farm what is needed, who would benefit and what it would cost.
      - title:
          zh: 走访
          en: Visit
        text:
          zh: 志愿者在二十天内到现场，听取村民或师生的意见。
          en: Volunteers come within twenty days, and talk to the people who would use it.
      - title:
          zh: 评审
          en: Decide
        text:
          zh: 每季度评审一次，未获支持的书面说明原因。救灾请求不等评审，当天答复。
          en: Requests are decided quarterly, with written reasons for a refusal. Disaster relief is answered the same day.
      - title:
          zh: 公开
          en: Account
        text:
          zh: 款项按进度拨付，完工后在当地张贴账目，一年后回访使用情况。
          en: We pay as the work proceeds, post the accounts locally, and return after a year to see it in use.
  - type: callout
    text:
      zh: 您所在的村庄或学校需要帮助？可以联系最近的场区，或者直接找总部。
      en: Does your village or school need help? Ask the nearest farm, or contact head office.
    label:
      zh: 联系我们
      en: Contact us
    to: /contactUs
