# A sample document. sources/README.md explains how it is written and printed.
period: 2025
reference:
  zh: 制度编号 S-02
  en: Policy S-02
body:
  zh: |
    # 适用范围
    - 向公司提供原粮、物资、工程或服务的供应商，须在准入时签署本准则，并要求其分包方同样遵守。

    # 用工
    - 禁止使用童工和强迫劳动，不得扣押证件或收取押金。
    - 按时足额支付工资，依法安排工时和休假，不得歧视或骚扰员工。

    # 安全
    - 免费提供防护用品和安全培训。高处、动火和有限空间作业须经审批并有人监护。
    - 进入场区的人员和车辆须遵守公司的生物安全规定。

    # 环境与质量
    - 持有所需的环保许可，合法处置废水和废弃物。原料不得来自毁林或侵占湿地的土地。
    - 原料须能追溯到产地，并接受抽检，不得掺假或伪造检验报告。

    # 廉洁
    - 不得向公司员工赠送礼品、礼金或提供宴请。与公司员工有亲属关系的，须主动申报。

    # 审核与整改
    - 公司按产品、产地和用工情况评定风险，对高风险供应商每年现场审核一次。
    - 发现问题的，给予 90 天整改；拒不整改的终止合作。使用童工或强迫劳动的，立即终止。
    @policyReview
  en: |
    # Scope
    - Every supplier of grain, goods, building work or services signs this code on joining, and holds its subcontractors to it.

    # Labour
    - No child or forced labour is used, and no worker's papers or deposit are held.
    - Wages are paid in full and on time, hours and leave follow the law, and nobody is harassed or discriminated against.

    # Safety
    - Protective equipment and safety training are free. Work at height, with flame or in confined spaces needs a permit and a watcher.
    - People and vehicles that enter our sites follow our biosecurity rules.

    # Environment and quality
    - Suppliers hold the permits that they need, and dispose of effluent and waste lawfully. No ingredient comes from cleared forest or drained wetland.
    - Ingredients can be traced to their origin and are open to spot checks. Nothing is adulterated, and no test report is forged.

    # Integrity
    - Suppliers offer our employees no gifts, money or meals, and declare any family tie to one of them.

    # Audits and remedies
    - We rate each supplier's risk by product, origin and workforce, and audit high-risk suppliers on site every year.
    - A fault must be put right within 90 days, or the contract ends. Child or forced labour ends it at once.
    @policyReview
