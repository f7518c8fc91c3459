# Sample certifications of an invented company. year is when each was first gained.
- title:
    zh: 质量管理体系
    en: Quality management
  scope:
    zh: 全部饲料厂和屠宰厂
    en: All feed mills and slaughter plants
  text:
    zh: 从采购到售后，每道工序都有书面标准和负责人，每年接受外部审核。
    en: Every step from purchasing to after-sales has a written standard and an owner, and is audited from outside each year.
  year: 2010
  picInfo: /media/art/certificate.svg

- title:
    zh: 良好农业规范
    en: Good agricultural practice
  scope:
    zh: 自营猪场
    en: Company farms
  text:
    zh: 审核涵盖用药记录、饲养密度、粪污去向和员工安全。
    en: The audit covers medicine records, stocking density, where manure goes and staff safety.
  year: 2015
  picInfo: /media/art/farm.svg

- title:
    zh: 检测实验室能力认可
    en: Laboratory accreditation
  scope:
    zh: 澄禾中心实验室
    en: The central laboratory in Chenghe
  text:
    zh: 兽药残留、霉菌毒素和微生物检测定期参加盲样比对。
    en: Our tests for residues, mould toxins and microbes are checked regularly against blind samples.
  year: 2017
  picInfo: /media/art/lab.svg

- title:
    zh: 危害分析与关键控制点
    en: Hazard analysis and critical control points
  scope:
    zh: 4 座屠宰厂
    en: All four slaughter plants
  text:
    zh: 宰前检疫、预冷和金属探测等关键点连续监控，超限即停线。
    en: Inspection on arrival, chilling and metal detection are watched without a break, and a breach stops the line.
  year: 2020
  picInfo: /media/art/plant.svg

- title:
    zh: 环境管理体系
    en: Environmental management
  scope:
    zh: 猪场、饲料厂和屠宰厂
    en: Farms, mills and plants
  text:
    zh: 每个场区都有排放台账、监测计划和应急预案。
    en: Each site keeps an emissions ledger, a monitoring plan and an emergency plan.
  year: 2021
  picInfo: /media/art/water-treatment.svg

- title:
    zh: 冷链物流服务
    en: Cold-chain service
  scope:
    zh: 自有及签约车队
    en: Our own and contracted fleets
  text:
    zh: 车厢全程保持 0 至 4℃，温度记录随货交给客户。
    en: Loads stay at 0 to 4°C, and the customer gets the temperature log with the goods.
  year: 2023
  picInfo: /media/art/cold-chain.svg
