# A sample document. sources/README.md explains how it is written and printed.
period: 2026-9M
reference:
  zh: 公告编号 2026-041
  en: Announcement 2026-041
body:
  zh: |
    # 主要数据
    2026 年前三季度，公司销售生猪 <pigsSold>头，同比<pigsSold change>；实现营业收入 <operatingRevenue>元，净利润 <netProfit>元。
    @nineMonths

    # 销量与成本
    - 同期屠宰生猪 <pigsSlaughtered>头，同比<pigsSlaughtered change>。四座工厂中有两座已连续三个季度盈利。
    - 9 月的养殖完全成本为每公斤 <fullCost 2026-09> 元，上年同月为 <fullCost 2025-09> 元。
    - 成本下降中约六成来自生产成绩：断奶到出栏的成活率提高了 1.4 个百分点，料肉比下降了 0.05。其余来自玉米价格回落。

    # 第四季度的安排
    - 成本最高的 20 个猪场各与一个成绩领先的猪场结对，场长互换驻场一个月。
    - 白鹭滩第二条分割线即将试运行，预计 11 月投产。
    - 公司将于 10 月 28 日举行业绩交流会，纪要在两个交易日内公开。

    # 风险提示
    - 以上数据未经审计。生猪价格波动和动物疫病可能对全年业绩产生重大影响。
  en: |
    # Key figures
    In the first nine months of 2026 we sold <pigsSold> pigs, <pigsSold change> on a year before. Revenue was <operatingRevenue> yuan and net profit <netProfit> yuan.
    @nineMonths

    # Sales and costs
    - The plants slaughtered <pigsSlaughtered> head, <pigsSlaughtered change>. Two of the four have been profitable for three quarters running.
    - The full cost of production in September was <fullCost 2026-09> yuan a kilogram, against <fullCost 2025-09> a year earlier.
    - About three fifths of the saving came from the barns: survival from weaning to sale rose 1.4 points and feed conversion improved by 0.05. The rest came from cheaper maize.

    # The fourth quarter
    - Each of our 20 highest-cost farms is paired with a leading farm, and their managers swap places for a month.
    - The second cutting line at Bailutan is about to start trials, and should open in November.
    - We will hold a results call on 28 October, and publish its record within two trading days.

    # Risks
    - These figures are unaudited. Pig prices and animal disease may greatly affect the results for the year.
