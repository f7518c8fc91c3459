title:
  zh: 公益动态
  en: Community news
lead:
  zh: 助学金发到了谁手里，消毒车开进了哪个村：公益项目的最新进展。
  en: 'Who received the scholarships, and where the relief trucks went: the latest from our programmes.'
blocks:
  - type: live
    title:
      zh: 项目进展
      en: From the field
    source: welfareNews
  - type: callout
    text:
      zh: 您所在的村庄或学校需要帮助？可以联系最近的场区，或者直接找总部。
      en: Does your village or school need help? Ask the nearest farm, or contact head office.
    label:
      zh: 联系我们
      en: Contact us
    to: /contactUs
