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
  - type: downloads
    items:
      - title:
          zh: 供应商行为准则
          en: Supplier code of conduct
        text:
          zh: 用工、安全和环境方面的要求。
          en: What we ask on labour, safety and the environment.
        file: /media/files/policy-suppliers.pdf
