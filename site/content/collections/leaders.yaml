# Leaders, shown by role. group is board or management.
- role:
    zh: 董事长
    en: Chair of the board
  group: board
  duties:
    zh: 主持董事会，负责长期战略和重大投资。
    en: Leads the board, and answers for long-term strategy and major investment.
  background:
    zh: 公司创始人，畜牧专业出身，至今每月驻场两天。
    en: The founder, trained in animal husbandry, who still spends two days a month on a farm.

- role:
    zh: 独立董事、审计委员会主任
    en: Independent director, chair of the audit committee
  group: board
  duties:
    zh: 监督财务报告、内部控制和举报案件的处理。
    en: Oversees financial reporting, internal control and the handling of misconduct reports.
  background:
    zh: 注册会计师，从事农业企业审计二十余年。
    en: A certified accountant with over twenty years of auditing farm businesses.

- role:
    zh: 独立董事、可持续发展委员会主任
    en: Independent director, chair of the sustainability committee
  group: board
  duties:
    zh: 审议气候、环境和动物福利目标，并检查进展。
    en: Reviews targets for climate, environment and animal welfare, and checks progress.
  background:
    zh: 环境工程学者，长期研究农业面源污染。
    en: An environmental engineer whose research is on run-off from farmland.

- role:
    zh: 董事会秘书
    en: Board secretary
  group: board
  duties:
    zh: 负责信息披露和投资者关系。
    en: Responsible for disclosure and investor relations.
  background:
    zh: 法律专业出身，参与了公司 2014 年的上市工作。
    en: A lawyer by training, who worked on the 2014 listing.

- role:
    zh: 总裁
    en: Chief executive
  group: management
  duties:
    zh: 全面负责四项业务的日常经营。
    en: Runs the four businesses day to day.
  background:
    zh: 2003 年以饲养员身份入职，历任场长、区域总经理。
    en: Joined as a stock keeper in 2003, and went on to manage a farm and then a region.

- role:
    zh: 财务负责人
    en: Chief financial officer
  group: management
  duties:
    zh: 负责资金、成本核算和原料价格风险管理。
    en: Looks after funding, costing and the risk in grain prices.
  background:
    zh: 建立了核算到每一批猪的成本体系。
    en: Built the system that costs every batch of pigs.

- role:
    zh: 首席兽医官
    en: Chief veterinary officer
  group: management
  duties:
    zh: 负责猪群健康、生物安全和用药管理，有权叫停任何调运。
    en: Answers for herd health, biosecurity and medicines, and may halt any movement of pigs.
  background:
    zh: 预防兽医学博士，主持了空气过滤猪舍的推广。
    en: A doctor of preventive veterinary medicine, who led the move to air-filtered barns.

- role:
    zh: 食品安全总监
    en: Director of food safety
  group: management
  duties:
    zh: 负责从原料到门店的检验与追溯，对产品放行有否决权。
    en: Runs testing and tracing from grain to shop, with a veto over the release of any product.
  background:
    zh: 在肉类加工和实验室管理岗位工作十八年。
    en: Has spent eighteen years in meat processing and laboratory management.
