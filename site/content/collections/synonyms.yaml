# Words that mean the same to a visitor. A search for one word of a line also finds the others.
# Put commas between the words. Chinese and English may share a line. This file may be left out.

# Investors
- 年报, 年度报告
- 季报, 季度报告, 季度经营情况, 季度业绩
- 一季报, 第一季度, Q1, first quarter
- 三季报, 第三季度, Q3, third quarter
- 半年报, 中报, 半年度报告
- 财报, 财务报告, 财务报表, 财务数据, 定期报告, 资产负债表, 利润表
- 营收, 营业收入, 营业额, 销售额
- 净利, 净利润, 盈利
- 净资产, 所有者权益, 股东权益
- 负债率, 资产负债率
- EPS, 每股收益, 每股盈利, earnings per share
- 每股净资产, equity per share, book value per share
- ROE, 净资产收益率, return on equity
- 股价, 股票价格, 收盘价, 股票行情
- 股票代码, 证券代码, stock code, stock symbol, ticker
- 十大股东, 大股东, 股东结构
- 销售简报, 月报, 月度销售
- 出栏量, 销量
- 分红, 股息, 派息, 红利, 权益分派, 利润分配
- 股东大会, 股东会
- 可转债, 转债, 可转换债券
- 董秘, 董事会秘书, 证券事务
- 高管, 管理层, 管理团队, 领导
- 投关, 投资者关系, IR, investor relations
- ESG 报告, 可持续发展报告, 社会责任报告
- share price, stock price, closing price, stock quote
- market value, market cap, market capitalisation, market capitalization
- revenue, sales revenue
- net profit, net income, earnings
- asset-liability ratio, debt ratio, gearing
- quarterly report, quarterly results, first quarter, third quarter
- financial statements, financial results, income statement, balance sheet
- AGM, general meeting, shareholder meeting
- ESG report, CSR report, sustainability report
- leadership, management team, executives
- CEO, chief executive
- chair, chairman, chairwoman

# Job seekers
- 招聘, 求职, 应聘, 招工, 招人, 找工作, 加入我们, 职位
- 校招, 校园招聘, 应届
- 社招, 社会招聘
- 工资, 薪酬, 薪资, 待遇, 薪水
- 退伍, 退役
- 住宿, 宿舍, 吃住, 食宿, 包吃住
- 社保, 五险一金, 公积金
- 管培生, 管理培训生
- 实习, 实习生
- 学历, 本科, 大专
- job, career, vacancy, hiring, recruitment, recruiting, job opening, open position
- salary, wage, pay
- internship, intern
- CV, resume, résumé
- holiday, vacation
- vet, veterinarian, veterinary

# Buyers
- 价格, 报价, 参考价, 多少钱, 价钱, 售价
- 猪价, 生猪价格, 商品猪销售
- 仔猪, 猪苗, 小猪, 猪仔, 猪崽
- 商品猪, 肥猪, 毛猪, 育肥猪
- 购买, 买, 订购, 订货, 下单
- 买, 销售
- 售后, 三包, 退换
- 起订量, 起订, 最低起订量
- 代养, 合作养殖
- 加盟, 经销, 代理
- price, quotation
- pig price, hog price, market hogs
- buy, order, purchase
- delivery, shipping
- procurement, purchasing, tender
- warranty, guarantee

# Everyone
- 电话, 热线, 联系方式, 联系电话, 联系我们, 客服
- 邮箱, 邮件, email, e-mail
- 地址, 总部, 在哪
- 公司简介, 公司介绍, 关于我们
- 举报, 投诉, 检举
- 成立, 创立, 创办, 成立时间
- 非瘟, 非洲猪瘟
- 环保, 环境保护, 环境管理
- phone, telephone, phone number, hotline, contact us
- address, head office, headquarters, located
- about us, company profile
- whistleblowing, whistleblower, misconduct
- ASF, African swine fever
- odour, smell
- emissions, carbon footprint
