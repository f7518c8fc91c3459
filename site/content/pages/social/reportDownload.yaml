title:
  zh: 报告下载
  en: Reports
lead:
  zh: 自 2021 年起，我们每年四月发布可持续发展报告。以下是最近三年的摘要。
  en: We have published a sustainability report every April since 2021. These are summaries of the last three.
blocks:
  - type: live
    title:
      zh: 可持续发展报告
      en: Sustainability reports
    source: reports
  - type: facts
    title:
      zh: 阅读说明
      en: How to read them
    items:
      - title:
          zh: 范围
          en: Scope
        text:
          zh: 禾原食品及全部子公司，与财务报表一致。
          en: Heyuan Foods and all its subsidiaries, as in the financial statements.
      - title:
          zh: 期间
          en: Period
        text:
          zh: 每年 1 月 1 日至 12 月 31 日。
          en: 1 January to 31 December.
      - title:
          zh: 更正
          en: Corrections
        text:
          zh: 统计方法改变时，往年数据一并重算并注明。
          en: When a method changes, earlier years are restated and marked.
      - title:
          zh: 意见
          en: Comments
        text: esg@example.com
