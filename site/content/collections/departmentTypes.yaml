# Departments that the misconduct report form suggests.
- zh: 养猪生产
  en: Pig production
- zh: 饲料生产
  en: Feed production
- zh: 育种
  en: Breeding
- zh: 屠宰加工
  en: Slaughter and processing
- zh: 采购
  en: Purchasing
- zh: 销售
  en: Sales
- zh: 物流
  en: Logistics
- zh: 工程建设
  en: Construction
- zh: 品质与兽医
  en: Quality and veterinary
- zh: 财务
  en: Finance
- zh: 人力资源
  en: Human resources
- zh: 行政后勤
  en: Administration
