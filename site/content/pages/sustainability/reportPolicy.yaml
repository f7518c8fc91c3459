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
  - type: table
    title:
      zh: 谁要遵守，谁来负责
      en: Who is bound, and who answers
    columns:
      - zh: 政策
        en: Policy
      - zh: 适用于
        en: Binds
      - zh: 负责人
        en: Owner
      - zh: 怎样检查
        en: How it is checked
    rows:
      - - zh: 反腐败与商业道德
          en: Anti-corruption
        - zh: 员工、董事和代理人
          en: Staff, directors and agents
        - zh: 审计委员会
          en: Audit committee
        - zh: 每年利益申报，子公司轮流接受廉洁审计
          en: Yearly declarations, and audits of subsidiaries in turn
      - - zh: 举报人保护
          en: Protection of reporters
        - zh: 所有接触举报的人
          en: All who handle a report
        - zh: 审计委员会
          en: Audit committee
        - zh: 每季度听取案件报告
          en: A report on cases each quarter
      - - zh: 环境与气候
          en: Environment and climate
        - zh: 猪场、饲料厂和屠宰厂
          en: Farms, mills and plants
        - zh: 总裁
          en: Chief executive
        - zh: 每年核算并公开排放
          en: Emissions published every year
      - - zh: 水资源管理
          en: Water
        - zh: 全部场区
          en: Every site
        - zh: 环保总监
          en: Environment director
        - zh: 第三方每季度检测地下水
          en: Outside groundwater tests each quarter
      - - zh: 动物福利
          en: Animal welfare
        - zh: 员工和承运方
          en: Staff and hauliers
        - zh: 首席兽医官
          en: Chief veterinary officer
        - zh: 每年一次不预先通知的检查
          en: One unannounced inspection a year
      - - zh: 供应商行为准则
          en: Supplier code
        - zh: 供应商及其分包方
          en: Suppliers and subcontractors
        - zh: 采购总监
          en: Purchasing director
        - zh: 高风险供应商每年现场审核
          en: Yearly site audits where risk is high
  - type: steps
    title:
      zh: 一项政策怎样生效
      en: How a policy comes into force
    items:
      - title:
          zh: 起草
          en: Draft
        text:
          zh: 负责部门对照法规、审核发现和投诉记录，写出可以检查的条款。
          en: Its owner turns the law, audit findings and complaints into clauses that can be checked.
      - title:
          zh: 征求意见
          en: Consult
        text:
          zh: 请一线员工和受影响的供应商试读，做不到或看不懂的条款退回重写。
          en: Front-line staff and affected suppliers read it. What cannot be done or understood is rewritten.
      - title:
          zh: 批准
          en: Approve
        text:
          zh: 经专门委员会审议后，由董事会批准，并在本页公开全文。
          en: A committee reviews it, the board approves it, and the whole text is published here.
      - title:
          zh: 培训与复核
          en: Train and review
        text:
          zh: 相关岗位完成培训。至少每两年复核一次，发生重大事件后随时修订。
          en: Those it concerns are trained. It is reviewed at least every two years, and after any serious incident.
  - type: faq
    title:
      zh: 关于这些政策
      en: About these policies
    items:
      - title:
          zh: 政策与当地法规不一致时，以哪个为准？
          en: What if a policy and local law differ?
        text:
          zh: 以更严格的为准。中英文版本有出入时，以中文为准。
          en: The stricter applies. Where the English and Chinese texts differ, the Chinese applies.
      - title:
          zh: 可以索取旧版本或盖章的副本吗？
          en: Can I have an earlier version, or a stamped copy?
        text:
          zh: 可以。请写信到 esg@example.com，说明文件名称和用途，我们在五个工作日内答复。
          en: Yes. Write to esg@example.com with its name and what you need it for, and we will reply within five working days.
  - type: callout
    text:
      zh: 发现有人违反这些政策？可以实名，也可以匿名告诉我们。
      en: Have you seen one of these broken? Tell us, with or without your name.
    label:
      zh: 举报渠道
      en: How to report
    to: /honest/reportChannel
