# A sample document. sources/README.md explains how it is written and printed.
period: 2026
reference:
  zh: 制度编号 G-01
  en: Policy G-01
body:
  zh: |
    # 适用范围
    - 本政策适用于公司及子公司的全体员工和董事，也适用于代表公司行事的代理人。
    - 任何人不得提供、索取或收受任何形式的贿赂，也不得通过第三方这样做。因拒绝行贿而失去业务的，不追究责任。

    # 礼品与招待
    - 不得接受供应商或客户的礼品、礼金、购物卡和宴请。
    - 确实无法当面退回的礼品，须在三个工作日内上交登记，由公司致函说明。
    - 捐赠和赞助须经审批并如实入账，不得与订单或许可挂钩。

    # 利益冲突
    - 本人或亲属与公司有业务往来的，须事先申报，并退出相关的全部环节。
    - 采购、销售岗位每年申报一次利益关系。敏感岗位任期最长三年，到期轮岗。

    # 公平交易
    - 不得与竞争者讨论价格、出栏计划或划分客户。遇到此类提议，应当场拒绝并在当天报告法务。
    - 不得在过磅、定级和化验中弄虚作假，不得泄露标底和报价。
    - 货款只通过合同写明的公司账户收付。不得利用未公开的信息买卖或建议他人买卖公司证券。

    # 责任
    - 违反本政策的员工将受到处分，直至解除劳动合同；涉嫌犯罪的，移送司法机关。参与行贿的合作方将被终止合作。
    @policyReview
  en: |
    # Scope
    - This policy binds every employee and director of the company and its subsidiaries, and any agent who acts for us.
    - Nobody may offer, seek or accept a bribe of any kind, directly or through others. Nobody is blamed for business lost by refusing to pay one.

    # Gifts and hospitality
    - Do not accept gifts, money, gift cards or meals from a supplier or customer.
    - A gift that cannot be refused is handed in within three working days, and the company writes to the giver.
    - Donations and sponsorship must be approved and truly recorded, and never tied to an order or a permit.

    # Conflicts of interest
    - If you or a relative do business with the company, declare it beforehand and stand aside from every step.
    - Buyers and sales staff declare their interests each year. Nobody holds a sensitive post for more than three years.

    # Fair dealing
    - Do not discuss prices, sales plans or customers with a competitor. Refuse any such proposal at once, and tell the legal team that day.
    - Do not falsify a weight, a grade or a test, or leak a bid.
    - Payments pass only through the company account named in the contract. Do not trade our securities, or advise others to, on information that is not public.

    # Consequences
    - A breach leads to discipline, up to dismissal, and a suspected crime goes to the authorities. We stop working with any partner who takes part in bribery.
    @policyReview
