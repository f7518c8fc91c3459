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
  - type: table
    title:
      zh: 最重要的六个议题
      en: The six issues that matter most
    intro:
      zh: 2025 年，我们询问了 1,860 位员工、客户、村民、供应商和投资者，再按对外界的影响和对公司财务的影响排序。
      en: In 2025 we asked 1,860 employees, customers, neighbours, suppliers and investors, then ranked the issues by their effect on others and on our finances.
    columns:
      - zh: 议题
        en: Issue
      - zh: 主要指标
        en: Main measure
      - zh: 负责人
        en: Owner
    rows:
      - - zh: 食品安全
          en: Food safety
        - zh: 召回次数、抽检合格率
          en: Recalls and test results
        - zh: 食品安全总监
          en: Director of food safety
      - - zh: 疫病与用药
          en: Disease and medicines
        - zh: 每吨活重抗菌药用量
          en: Antimicrobials per tonne
        - zh: 首席兽医官
          en: Chief veterinary officer
      - - zh: 粪污与水
          en: Manure and water
        - zh: 每头用水、地下水达标率
          en: Water per pig, and groundwater quality
        - zh: 环保总监
          en: Director of environment
      - - zh: 气候变化
          en: Climate
        - zh: 每公斤活重碳排放
          en: Carbon per kilogram
        - zh: 总裁
          en: Chief executive
      - - zh: 员工安全
          en: Safety at work
        - zh: 损工事故率
          en: Lost-time injuries
        - zh: 总裁
          en: Chief executive
      - - zh: 动物福利
          en: Animal welfare
        - zh: 母猪群养比例
          en: Sows in groups
        - zh: 首席兽医官
          en: Chief veterinary officer
  - type: table
    title:
      zh: 关键指标一览
      en: The key figures
    columns:
      - zh: 指标
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 碳排放（公斤/公斤活重）
          en: kg CO₂e per kg live weight
        - '1.10'
        - '1.03'
        - '0.98'
      - - zh: 可再生电力占比
          en: Renewable electricity
        - 20%
        - 26%
        - 31%
      - - zh: 每头用水（立方米）
          en: Water per pig (m³)
        - '2.09'
        - '1.98'
        - '1.90'
      - - zh: 抗菌药（克/吨活重）
          en: Antimicrobials (g/t)
        - '73'
        - '62'
        - '54'
      - - zh: 每百万工时损工事故
          en: Injuries per million hours
        - '2.4'
        - '2.0'
        - '1.7'
      - - zh: 群养的妊娠母猪
          en: Pregnant sows in groups
        - 31%
        - 38%
        - 44%
  - type: feature
    title:
      zh: 这些数字有多可靠
      en: How far you can rely on these figures
    image: /media/art/green-ledger.svg
    paragraphs:
      - zh: 报告范围与合并财务报表一致，个别指标范围较窄的，在各自的页面注明。水、电和用药来自仪表及处方记录；粪污产生的温室气体是按系数估算的，误差较大。
        en: We report on the same companies as the financial statements, and each page says where a figure covers less. Water, power and medicines come from meters and prescriptions. Greenhouse gases from manure are estimated from factors, and are less certain.
      - zh: 全部数据经内部审计抽查，尚未经过外部鉴证。计算方法改变时，往年数据一并重算。索取明细或填写问卷，请写信到 esg@example.com。
        en: Internal audit spot-checks the figures, but they have no outside assurance yet. When a method changes, we restate earlier years. For detail or questionnaires, write to esg@example.com.
  - type: checklist
    title:
      zh: 可持续发展委员会 2025 年的决定
      en: What the sustainability committee decided in 2025
    points:
      - zh: 要求加快母猪群养改造，并在每次会议上单独报告进度
        en: That sows must move to groups faster, with progress reported at every meeting
      - zh: 同意老场节水改造推迟半年，同时扣减有关高管当年的绩效薪酬
        en: That water-saving drinkers could finish six months late, at a cost to the bonuses of the executives responsible
      - zh: 在缺水地区不再新建或扩建猪场
        en: That no farm will be built or enlarged where water is scarce
      - zh: 开始实测种粮环节的排放，为披露供应链排放做准备
        en: That we start measuring emissions from growing grain, so as to report on the supply chain
  - type: callout
    text:
      zh: 数据口径、未达成的目标和原因，都写在每年的可持续发展报告里。
      en: Our sustainability reports give the methods, the targets we missed and the reasons.
    label:
      zh: 下载报告
      en: Download the reports
    to: /reportDownload
