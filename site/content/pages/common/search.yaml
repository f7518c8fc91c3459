title:
  zh: 站内搜索
  en: Search
lead:
  zh: 搜索全站的页面、新闻和投资者资料。
  en: Search every page, news story and investor record on this site.
blocks:
  - type: live
    source: search
