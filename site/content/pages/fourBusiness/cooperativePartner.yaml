title:
  zh: 合作伙伴
  en: Partners
lead:
  zh: 种粮的、做设备的、跑冷链的、开肉铺的：一块好肉是许多人一起做出来的。
  en: 'Growers, equipment makers, hauliers and shopkeepers: good pork is the work of many hands.'
blocks:
  - type: live
    title:
      zh: 与我们同行的伙伴
      en: Who we work with
    source: partners
  - type: checklist
    title:
      zh: 我们对伙伴的承诺
      en: What partners can expect of us
    points:
      - zh: 验收合格后 30 天内付款，农户交粮三天内结清
        en: Payment within 30 days, or three days for a grower’s grain
      - zh: 招标条件提前公开，落标可以问原因
        en: Tender terms published ahead, and reasons given if you lose
      - zh: 每季度共享一次需求预测
        en: A forecast of our needs every quarter
      - zh: 不要求独家合作
        en: No demand that you deal only with us
