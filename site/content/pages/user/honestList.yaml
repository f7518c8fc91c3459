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
  - type: chart
    title:
      zh: 查实的 47 件发生在哪里
      en: Where the 47 proven cases arose
    kind: bar
    unit:
      zh: 件
      en: Cases
    labels:
      - zh: 采购
        en: Buying
      - zh: 销售
        en: Sales
      - zh: 生产
        en: Farms
      - zh: 工程
        en: Building
      - zh: 其他
        en: Other
    series:
      - name:
          zh: 2025 年查实
          en: Proven in 2025
        values:
          - 16
          - 12
          - 9
          - 6
          - 4
  - type: table
    title:
      zh: 三年的受理与处理
      en: Three years of cases
    columns:
      - zh: 项目
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 收到举报（件）
          en: Reports received
        - '168'
        - '192'
        - '214'
      - - zh: 查证属实（件）
          en: Proven
        - '41'
        - '44'
        - '47'
      - - zh: 解除劳动合同（人）
          en: People dismissed
        - '22'
        - '25'
        - '24'
      - - zh: 移送司法机关（人）
          en: Referred to the authorities
        - '4'
        - '6'
        - '5'
      - - zh: 平均办结天数
          en: Average days to close
        - '34'
        - '29'
        - '26'
    note:
      zh: 同一事项的多次举报按一件计。跨年办结的案件计入收到举报的年份。
      en: Several reports of one matter count once. A case belongs to the year in which it was reported.
  - type: text
    title:
      zh: 哪些案件会通报
      en: Which cases we publish
    paragraphs:
      - zh: 涉及金额一万元以上，或者暴露出流程漏洞的案件，在申诉期结束后通报。通报写明事实、处理结果和整改措施，不写姓名，也不写任何可能推断出举报人的细节。已移送司法机关的案件，只公布公司内部查明的部分。
        en: We publish a case once the time for appeal has passed, if it involved over 10,000 yuan or exposed a weak process. A notice gives the facts, the outcome and the remedy. It gives no names, and no detail that could point to the reporter. Where the authorities have the case, we publish only our own findings.
      - zh: 没有查实的举报不予公布，也不记入被举报人的档案。当事人对结论有异议的，可以在十五天内向审计委员会申诉，由未参与调查的人员复核。
        en: An unproven report is neither published nor put on anyone’s file. A person who disputes a finding has fifteen days to appeal to the audit committee, and people who had no part in the inquiry review it.
