title:
  zh: 公司动态
  en: Company news
lead:
  zh: 新产线、新试验和经营进展：禾原最近在做的事。
  en: 'New lines, new trials and trading updates: what Heyuan has been doing lately.'
blocks:
  - type: live
    title:
      zh: 最新报道
      en: Latest stories
    source: companyNews
