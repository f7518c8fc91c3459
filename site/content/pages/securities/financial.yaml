title:
  zh: 财务数据
  en: Financial results
lead:
  zh: 养猪是周期性行业，只看一年容易看错。这里并排列出最近五年的主要数据。
  en: Pig farming runs in cycles, and any one year can mislead. Here are the last five, side by side.
blocks:
  - type: live
    title:
      zh: 主要财务指标
      en: Key figures
    source: finance
    note:
      zh: 以上为示例数据，不构成投资建议。
      en: These are sample figures and not investment advice.
  - type: downloads
    title:
      zh: 定期报告
      en: Periodic reports
    items:
      - title:
          zh: 2026 年第三季度经营情况
          en: Results for the third quarter of 2026
        text:
          zh: 前九个月的销量与成本。
          en: Sales and costs for the first nine months.
        file: /media/files/third-quarter-2026.pdf
      - title:
          zh: 2025 年年度报告摘要
          en: Summary of the 2025 annual report
        text:
          zh: 全年业绩与分红方案。
          en: The year’s results and dividend.
        file: /media/files/annual-results-2025.pdf
