title:
  zh: 廉洁通报
  en: Integrity notices
lead:
  zh: 查实的案件隐去个人信息后在这里公布，同时说明我们改了什么。
  en: We publish proven cases here, without personal details, and say what we changed as a result.
blocks:
  - type: figures
    title:
      zh: 2025 年受理情况
      en: Reports in 2025
    items:
      - value: '214'
        unit:
          zh: 件
          en: reports
        label:
          zh: 收到举报，其中匿名 131 件
          en: Received, 131 of them anonymous
      - value: '47'
        unit:
          zh: 件
          en: cases
        label:
          zh: 查证属实
          en: Found to be true
      - value: '9'
        unit:
          zh: 家
          en: suppliers
        label:
          zh: 供应商被终止合作
          en: No longer allowed to trade with us
  - type: live
    title:
      zh: 最新通报
      en: Latest notices
    source: integrityNews
