title:
  zh: 投资者关系
  en: Investor relations
lead:
  zh: 无论持股多少，每一位投资者都在同一时间得到同样的信息。
  en: Every investor gets the same information at the same time, whatever the size of the holding.
blocks:
  - type: live
    title:
      zh: 股票与可转债行情
      en: Shares and convertible bond
    source: stock
    note:
      zh: 证券及行情均为示例，不构成投资建议。
      en: The securities and their prices are samples, and not investment advice.
  - type: facts
    title:
      zh: 股东服务
      en: For shareholders
    items:
      - title:
          zh: 分红政策
          en: Dividend policy
        text:
          zh: 盈利年度的现金分红不低于净利润的 20%。
          en: In a profitable year we pay out at least 20% of net profit in cash.
      - title:
          zh: 销售简报
          en: Monthly sales
        text:
          zh: 每月 10 日前公布上月的销量和均价。
          en: Volumes and average prices are published by the 10th of the next month.
      - title:
          zh: 联系我们
          en: Contact
        text:
          zh: 400-000-0008，ir@example.com
          en: 400-000-0008 or ir@example.com
