title:
  zh: 可持续供应链
  en: Supply chain
lead:
  zh: 我们花出去的钱，一多半用来买粮食。买谁的、怎么买，影响比猪场本身更远。
  en: More than half of what we spend buys grain. Whom we buy from, and how, reaches further than our farms do.
blocks:
  - type: chart
    title:
      zh: 原粮从哪里来
      en: Where our grain comes from
    kind: donut
    unit:
      zh: 占采购量（%）
      en: Share of tonnage (%)
    labels:
      - zh: 本地农户与合作社
        en: Local growers and co-operatives
      - zh: 国内其他产区
        en: Elsewhere in China
      - zh: 粮食加工副产品
        en: Milling by-products
      - zh: 进口
        en: Imports
    series:
      - name:
          zh: 占比
          en: Share
        values:
          - 41
          - 34
          - 14
          - 11
  - type: feature
    title:
      zh: 向农户直接收粮
      en: Buying straight from growers
    image: /media/art/grain.svg
    paragraphs:
      - zh: 播种前签订单，写明保底价；收获时市场价更高的，按市场价收。农户可以在手机上看到自己那一车的水分、杂质和扣量，对结果有异议的，当场用留样复检。
        en: Contracts are signed before sowing, with a floor price, and we pay the market price if it is higher at harvest. Growers can see their load’s moisture, impurities and deductions on a phone, and have it retested on the spot.
    points:
      - zh: 粮款三天内付到本人账户，不打白条
        en: Payment reaches the grower’s own account within three days
      - zh: 本地粮的平均运距为 60 公里，外地粮约 900 公里
        en: Local grain travels 60 km on average, against about 900 km for the rest
  - type: steps
    title:
      zh: 供应商管理
      en: How we manage suppliers
    items:
      - title:
          zh: 准入
          en: Admit
        text:
          zh: 核验资质，签署行为准则。
          en: We check licences, and the supplier signs our code.
      - title:
          zh: 分级
          en: Rank
        text:
          zh: 按产品、产地和用工情况评定风险。
          en: Risk is rated by product, origin and workforce.
      - title:
          zh: 审核
          en: Audit
        text:
          zh: 高风险供应商每年现场审核一次。
          en: High-risk suppliers are visited every year.
      - title:
          zh: 改进
          en: Improve
        text:
          zh: 给 90 天整改；使用童工或强迫劳动的立即终止。
          en: Faults get 90 days to mend. Child or forced labour ends the contract at once.
  - type: table
    title:
      zh: 供应商数据
      en: Suppliers in figures
    columns:
      - zh: 指标
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 供应商（家）
          en: Suppliers
        - 2,540
        - 2,710
        - 2,860
      - - zh: 签署行为准则
          en: Signed our code
        - 78%
        - 93%
        - 100%
      - - zh: 高风险供应商（家）
          en: Rated high risk
        - '196'
        - '188'
        - '174'
      - - zh: 其中完成现场审核
          en: Of which audited on site
        - '141'
        - '169'
        - '174'
      - - zh: 审核后终止合作（家）
          en: Dropped after audit
        - '8'
        - '6'
        - '5'
      - - zh: 按期付款率
          en: Invoices we paid on time
        - 94%
        - 97%
        - 98%
    note:
      zh: 只统计直接供货的企业和合作社，不含售粮农户。因廉洁问题终止合作的另行统计。
      en: Counts companies and co-operatives that supply us directly, not individual growers. Those dropped for misconduct are counted separately.
  - type: checklist
    title:
      zh: 给供应商的支持
      en: What suppliers get from us
    points:
      - zh: 审核费用由禾原承担，整改期间订单照常
        en: We pay for audits, and orders continue while faults are put right
      - zh: 小企业可以免费参加安全、用工和碳核算的培训
        en: Small firms can join our courses on safety, employment and carbon accounting free
      - zh: 供应商的员工也可以使用举报电话 400-000-0009
        en: Suppliers’ own staff may use our integrity line, 400-000-0009
  - type: text
    title:
      zh: 审核发现了什么
      en: What the audits found
    paragraphs:
      - zh: 2025 年的 174 次现场审核共发现 263 个问题，最多的是运输企业司机连续驾驶超时、包装厂粉尘防护不足，以及施工单位没有按月发放工资。九成在 90 天内改正，没有发现童工或强迫劳动。司机超时有一部分是我们排单过紧造成的，夜间配送因此增加了 14 条线路。
        en: The 174 audits of 2025 found 263 faults. The commonest were hauliers’ drivers working too long, poor dust protection at packaging works, and builders paying wages late. Nine in ten were put right within 90 days, and we found no child or forced labour. Our own tight schedules were partly to blame for the drivers’ hours, so we added 14 night routes.
      - zh: 采购总监对供应链负责。到 2030 年，我们计划把本地采购的原粮从 41% 提高到一半，并把审核延伸到豆粕和氨基酸供应商的上一级。
        en: The director of purchasing answers for the supply chain. By 2030 we plan to raise local grain from 41% to half, and to audit one tier further up for soybean meal and amino acids.
  - type: downloads
    items:
      - title:
          zh: 供应商行为准则
          en: Supplier code of conduct
        text:
          zh: 用工、安全和环境方面的要求。
          en: What we ask on labour, safety and the environment.
        file:
          zh: /media/files/policy-suppliers.pdf
          en: /media/files/policy-suppliers-en.pdf
