# A sample document. sources/README.md explains how it is written and printed.
period: 2023
cover: /media/art/season-autumn.svg
reference:
  zh: 低谷中守住的事
  en: What we kept in a hard year
body:
  zh: |
    # 这一年
    @greenHighlights
    2023 年是猪价的低谷。商品猪均价从每公斤 <hogPrice before> 元跌到 <hogPrice> 元，公司净利润为 <netProfit>元，同比<netProfit change>。钱少了，就必须决定什么可以等，什么不能等。

    ## 保住岗位
    我们没有裁减一线员工，也没有降低他们的基本工资。年末员工 <employees> 人，上年末为 <employees before> 人。新场推迟以后，已经招聘的同事转到现有猪场，人均培训 <training> 小时。

    ## 保住环保投入
    全年环保投入 <greenSpending>元，同比<greenSpending change>。除臭和污水处理设施的预算没有削减，也没有设施为了省电而停运。

    ## 哪些照常，哪些推迟
    | 事项 | 决定 | 原因
    | 一线岗位和基本工资 | 照常 | 熟练的饲养员走了，很难再找回来
    | 除臭和污水处理 | 照常 | 邻居不应为猪价承担后果
    | 禾苗助学金 | 足额发放 | 学生的学业不能中断
    | 合作社的猪舍租金 | 按期支付 | 固定租金正是为这样的年份约定的
    | 新建猪场 | 推迟 | 先保证现有猪场的现金
    | 屋顶光伏推广 | 推迟一年 | 试点继续，等待现金流恢复

    ## 不足与下一步
    今年，一名承包商的维修工未检测气体就进入集粪池，因硫化氢中毒去世。公司没有把承包商纳入作业许可管理，负有责任。此后所有池口都加了锁，承包商与员工接受同样的培训。
    我们收到 <greenNotices> 件环保整改通知，多数与雨季的储存池管理有关。2024 年将为储存池加盖，同时回收沼气。
    @sustainabilityChapters
  en: |
    # The year
    @greenHighlights
    Pig prices were at their trough in 2023. Market hogs fell from <hogPrice before> yuan a kilogram to <hogPrice>, and net profit was <netProfit> yuan, <netProfit change>. With less money, we had to decide what could wait and what could not.

    ## Keeping jobs
    We laid off no front-line staff and cut nobody's basic pay. We ended the year with <employees> employees, against <employees before> a year earlier. People hired for new farms moved to existing ones, and training averaged <training> hours a person.

    ## Keeping environmental spending
    We spent <greenSpending> yuan on the environment, <greenSpending change> on the year. The budgets for odour control and water treatment were not cut, and no plant was switched off to save power.

    ## What went on, and what waited
    | Item | Decision | Why
    | Front-line jobs and basic pay | Kept | A skilled stock keeper is hard to win back
    | Odour control and water treatment | Kept | Neighbours should not pay for the pig price
    | Seedling Scholarships | Paid in full | A student's schooling cannot pause
    | Barn rent to co-operatives | Paid on time | A fixed rent is meant for years like this
    | New farms | Put off | Existing farms needed the cash first
    | The roll-out of rooftop solar | Put off a year | Trials go on until cash flow recovers

    ## What fell short, and what comes next
    A contractor's fitter entered a manure pit without a gas test, and died of hydrogen sulphide poisoning. We had left contractors out of our permit system, and we bear responsibility. Every pit is now locked, and contractors are trained as our own staff are.
    Regulators served <greenNotices> notices, mostly about manure stores in the rainy season. In 2024 we will cover the stores and recover their biogas.
    @sustainabilityChapters
