title:
  zh: ESG 治理
  en: ESG governance
lead:
  zh: 环境和社会目标与经营目标写在同一张考核表上，由董事会每半年检查一次。
  en: Environmental and social targets sit on the same scorecard as financial ones, and the board reviews them twice a year.
blocks:
  - type: steps
    title:
      zh: 谁来负责
      en: Who is responsible
    items:
      - title:
          zh: 董事会
          en: The board
        text:
          zh: 由独立董事主持的可持续发展委员会批准目标、审阅报告。
          en: A sustainability committee, chaired by an independent director, approves targets and reports.
      - title:
          zh: 经营层
          en: Management
        text:
          zh: 总裁牵头分解目标。高管绩效薪酬的 20% 与之挂钩。
          en: The chief executive shares out the targets. A fifth of executives’ performance pay depends on them.
      - title:
          zh: 场区与工厂
          en: Each site
        text:
          zh: 每月上报水、电、排放和安全数据，内审抽查原始记录。
          en: Reports water, power, emissions and safety monthly. Internal audit checks the source records.
  - type: progress
    title:
      zh: 2030 年目标完成了多少
      en: How far we are towards 2030
    items:
      - title:
          zh: 每公斤碳排放较 2020 年降低 35%
          en: Cut carbon per kilogram by 35% from 2020
        text:
          zh: 2025 年已降低 22%。
          en: Down 22% by 2025.
        percent: 63
      - title:
          zh: 一半用电来自可再生能源
          en: Half our electricity from renewables
        text:
          zh: 2025 年为 31%。
          en: 31% in 2025.
        percent: 62
      - title:
          zh: 每头猪用水较 2020 年减少 30%
          en: Use 30% less water per pig than in 2020
        text:
          zh: 2025 年已减少 21%。
          en: Down 21% by 2025.
        percent: 70
      - title:
          zh: 妊娠母猪全部群养
          en: All pregnant sows housed in groups
        text:
          zh: 老场改造慢于计划，这是差距最大的一项。
          en: Refitting older farms is behind plan, and this is our widest gap.
        percent: 44
  - type: callout
    text:
      zh: 数据口径、未达成的目标和原因，都写在年度报告里。
      en: Our yearly reports give the methods, the targets we missed and the reasons.
    label:
      zh: 下载报告
      en: Download the reports
    to: /reportDownload
