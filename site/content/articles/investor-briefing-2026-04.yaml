type: survey
date: 2026-04-24
title:
  zh: 2025 年度业绩说明会纪要
  en: Record of the 2025 annual results briefing
summary:
  zh: 全年营业收入 268.4 亿元，净利润 23.7 亿元。
  en: Revenue for the year was 26.84 billion yuan and net profit 2.37 billion.
picInfo: /media/art/annual-meeting.svg
body:
  zh: |
    - 时间与方式：2026 年 4 月 24 日 15:00 至 16:30，网络会议
    - 参加者：58 家机构和 310 位个人投资者
    - 公司出席：董事长、总裁、财务负责人、董事会秘书

    ## 利润增长来自哪里？

    来自销量增加和成本下降，全年生猪均价与上年基本持平。

    ## 现金将如何使用？

    先降低负债，再用于分红和老场改造。养猪是周期性行业，我们希望在下一个低谷到来前留足余地。

    ## 分红为什么是每 10 股 4.60 元？

    合计约 7.18 亿元，占净利润的 30.3%，高于 20% 的政策下限。这个比例让我们在分红之后仍能继续还债。方案还须经 5 月 18 日的股东会批准。

    ## 负债还会继续下降吗？

    2025 年有息负债减少了 8 亿元，年末为 124 亿元，资产负债率为 49.3%。下一步优先偿还短期借款，因为它在低谷时最难续借。

    ## 屠宰业务收入不小，为什么利润这么少？

    屠宰肉食收入 90.2 亿元，营业利润只有 4,000 万元，上年还是亏损的。产能只用了 68%，产品又以白条为主。白鹭滩的第二条分割线就是为此而建。

    ## 节水改造推迟，会影响生产吗？

    不会。推迟正是因为我们不愿在有猪的猪舍里施工，预计今年 6 月完成。

    本次活动未涉及未公开的重大信息。
  en: |
    - When and how: 24 April 2026, 15:00 to 16:30, online
    - Who came: 58 institutions and 310 private investors
    - For the company: the chair, chief executive, chief financial officer and board secretary

    ## Where did the growth in profit come from?

    From selling more pigs at a lower cost. The average pig price was about the same as the year before.

    ## How will the cash be used?

    First to pay down debt, then for dividends and refits. Pig farming is cyclical, and we want room to spare before the next trough.

    ## Why 4.60 yuan on ten shares?

    It comes to 717.6 million yuan, or 30.3% of net profit, against a floor of 20%. At that level we can pay it and still reduce debt. Shareholders vote on it on 18 May.

    ## Will debt keep falling?

    Borrowings fell by 800 million yuan in 2025, to 12,400 million, and liabilities are 49.3% of assets. Short-term loans go next, because they are the hardest to renew in a trough.

    ## Why does so much meat revenue bring so little profit?

    Slaughter and meat had revenue of 9,020 million yuan and an operating profit of only 40 million, after a loss the year before. The plants used 68% of their capacity, and sold mostly carcasses. That is why we are building a second cutting line at Bailutan.

    ## Does the delay to the water-saving work affect production?

    No. It is late because we would not send fitters into stocked barns. It should be finished in June.

    Nothing material and unpublished was discussed.
