# A sample document. sources/README.md explains how it is written and printed.
period: 2025
reference:
  zh: 公告编号 2025-044
  en: Announcement 2025-044
body:
  zh: |
    # 投资概述
    - 公司将在白鹭滩屠宰厂建设第二条分割线，总投资 <lineCost>元，全部使用自有资金。
    - 投资额占上年末净资产的 <lineShareOfEquity>%。本事项已经董事会批准，无须提交股东会，不构成关联交易。

    # 项目内容
    - 项目由白鹭滩禾原肉食有限公司在现有厂区内实施，不新增用地，也不增加屠宰产能。
    - 设计能力为每小时分割 300 头，建设期约十二个月。
    @lineBudget

    # 目的与影响
    - 工厂目前七成产品以白条出厂。投产后，分割品和小包装的比例预计提高到一半以上。
    - 分割间将与预冷间、包装间首尾相连，减少倒运和温升。项目对本年度业绩没有重大影响。

    # 风险提示
    - 设备交付和验收可能晚于计划。小包装的销量取决于门店订单，收益可能低于预期。
  en: |
    # The investment
    - We will build a second cutting line at the Bailutan plant. It will cost <lineCost> yuan, all from the company's own funds.
    - That is <lineShareOfEquity>% of equity at the end of last year. The board has approved it. It needs no vote of shareholders, and no related party is involved.

    # The project
    - Bailutan Heyuan Meats will build it on the present site. It takes no new land and adds no slaughter capacity.
    - The line is designed to cut 300 carcasses an hour, and will take about twelve months to build.
    @lineBudget

    # Purpose and effect
    - Seven tenths of the plant's output now leaves as carcasses. With the new line, cuts and retail packs should make up more than half.
    - The cutting room will run straight from the chiller into packing, so meat is moved less and stays colder. The project has no material effect on this year's results.

    # Risks
    - Equipment may arrive or pass its tests late. Sales of retail packs depend on shops' orders, and the return may be less than we expect.
