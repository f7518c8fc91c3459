# Sample policies. type is governance, environment or social. Put each PDF in media/files/, or print it from sources/documents/.
- type: governance
  title:
    zh: 反腐败与商业道德政策
    en: Anti-corruption and business ethics policy
  date: 2026-03-02
  summary:
    zh: 关于礼品、利益冲突和公平交易的规定，适用于全体员工。
    en: Rules on gifts, conflicts of interest and fair dealing, for every employee.
  fileUrl:
    zh: /media/files/policy-anti-corruption.pdf
    en: /media/files/policy-anti-corruption-en.pdf

- type: governance
  title:
    zh: 举报人保护制度
    en: Protection of people who report misconduct
  date: 2026-03-02
  summary:
    zh: 谁能看到举报，以及公司如何防止打击报复。
    en: Who may see a report, and how we guard against retaliation.
  fileUrl:
    zh: /media/files/policy-whistleblowers.pdf
    en: /media/files/policy-whistleblowers-en.pdf

- type: environment
  title:
    zh: 环境与气候政策
    en: Environment and climate policy
  date: 2025-09-15
  summary:
    zh: 从饲料、粪污和能源三方面减少排放。
    en: Cutting emissions from feed, manure and energy.
  fileUrl:
    zh: /media/files/policy-climate.pdf
    en: /media/files/policy-climate-en.pdf

- type: environment
  title:
    zh: 水资源管理政策
    en: Water stewardship policy
  date: 2025-06-05
  summary:
    zh: 取水计量、节约用水和地下水监测的要求。
    en: What we require in metering, saving water and watching groundwater.
  fileUrl:
    zh: /media/files/policy-water.pdf
    en: /media/files/policy-water-en.pdf

- type: social
  title:
    zh: 动物福利政策
    en: Animal welfare policy
  date: 2025-11-20
  summary:
    zh: 猪在饲养、运输和屠宰各环节应得到的对待。
    en: How pigs are to be treated on the farm, on the road and at the plant.
  fileUrl:
    zh: /media/files/policy-animal-welfare.pdf
    en: /media/files/policy-animal-welfare-en.pdf

- type: social
  title:
    zh: 供应商行为准则
    en: Supplier code of conduct
  date: 2025-03-10
  summary:
    zh: 我们对供应商在用工、安全和环境方面的要求。
    en: What we ask of suppliers on labour, safety and the environment.
  fileUrl:
    zh: /media/files/policy-suppliers.pdf
    en: /media/files/policy-suppliers-en.pdf
