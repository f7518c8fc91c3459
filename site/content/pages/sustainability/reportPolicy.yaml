title:
  zh: 政策与制度
  en: Policies
lead:
  zh: 我们对自己和供应商的书面要求，按治理、环境、社会三类公开，至少每两年修订一次。
  en: What we require of ourselves and our suppliers, under governance, environment and social headings. Each is reviewed at least every two years.
blocks:
  - type: live
    title:
      zh: 现行政策
      en: Policies in force
    source: policies
