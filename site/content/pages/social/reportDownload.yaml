title:
  zh: 报告下载
  en: Reports
lead:
  zh: 自 2021 年起，我们每年四月发布可持续发展报告。这里是最近三年的全文，均有中英文版本。
  en: We have published a sustainability report every April since 2021. Here are the last three in full, each in Chinese and English.
blocks:
  - type: live
    title:
      zh: 可持续发展报告
      en: Sustainability reports
    source: reports
  - type: table
    title:
      zh: 三份报告的主要数据
      en: The three reports at a glance
    columns:
      - zh: 指标
        en: Measure
      - 2023
      - 2024
      - 2025
    rows:
      - - zh: 碳排放（公斤/公斤活重）
          en: Emissions (kg per kg of live weight)
        - 1.10
        - 1.03
        - 0.98
      - - zh: 可再生能源占用电
          en: Renewable electricity
        - 20%
        - 26%
        - 31%
      - - zh: 每头猪用水（立方米）
          en: Water per pig (m³)
        - 2.09
        - 1.98
        - 1.90
      - - zh: 妊娠母猪群养比例
          en: Sows housed in groups
        - 31%
        - 38%
        - 44%
    note:
      zh: 这四项都有 2030 年目标，进展见每份报告的第二章。
      en: Each has a target for 2030. Chapter 2 of every report gives the progress.
  - type: table
    title:
      zh: 您关心的内容在哪一章
      en: Where to look
    columns:
      - zh: 想了解
        en: If you want
      - zh: 请看
        en: Read
    rows:
      - - zh: 当年的重点、失误和没有完成的目标
          en: The year’s work, mistakes and missed targets
        - zh: 第一章　这一年
          en: 1. The year
      - - zh: 董事会怎样监督，收到了多少举报
          en: How the board oversees it, and reports of misconduct
        - zh: 第二章　治理与目标
          en: 2. Governance and targets
      - - zh: 范围一、范围二排放和用电量
          en: Scope 1 and 2 emissions, and electricity
        - zh: 第三章　气候与能源
          en: 3. Climate and energy
      - - zh: 用水、豆粕、粪肥还田和环保整改
          en: Water, soybean meal, manure and compliance
        - zh: 第四章　水、饲料与土地
          en: 4. Water, feed and land
      - - zh: 抗菌药用量、母猪群养和产品召回
          en: Antimicrobials, sow housing and recalls
        - zh: 第五章　动物福利与食品安全
          en: 5. Animal welfare and food safety
      - - zh: 员工人数、工伤、培训和捐赠
          en: Staff, injuries, training and giving
        - zh: 第六章　员工与社区
          en: 6. People and communities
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
          zh: 核验
          en: Assurance
        text:
          zh: 数据来自场区台账，经内部审计抽查，尚未经外部鉴证。
          en: The figures come from site records, which internal audit samples. They have no outside assurance yet.
      - title:
          zh: 尚未计入
          en: Not yet counted
        text:
          zh: 排放数据不含屠宰厂和种粮环节。种粮的排放正在实测，计划在 2027 年的报告中首次披露。
          en: Emissions leave out the plants and the growing of grain. We are measuring the second, and plan to report it in 2027.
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
  - type: downloads
    title:
      zh: 财务报告
      en: Financial reporting
    items:
      - title:
          zh: 2025 年年度报告
          en: Annual report 2025
        text:
          zh: 五年主要数据、经营回顾、分部业绩、财务状况、分红方案、股东与风险。
          en: Five-year figures, business review, segments, financial position, dividend plan, shareholders and risks.
        file:
          zh: /media/files/annual-results-2025.pdf
          en: /media/files/annual-results-2025-en.pdf
  - type: callout
    text:
      zh: 报告记录我们做到了什么，政策写明我们要求什么。评级机构和客户问卷所需的制度文件，都可以直接下载。
      en: The reports say what we did, and the policies say what we require. Those that raters and customers ask for are all there to download.
    label:
      zh: 政策与制度
      en: Policies
    to: /reportPolicy
