# The words that every PDF uses.
company: { zh: 禾原食品股份有限公司, en: 'Heyuan Foods Co., Ltd.' }
sample:
  zh: 示例文件：公司及数据均为虚构，不构成投资建议。
  en: 'Sample document: the company and its figures are invented. Not investment advice.'
contents: { zh: 目录, en: Contents }
issuer: { zh: 禾原食品股份有限公司董事会, en: The board of Heyuan Foods }
unit: { zh: 单位, en: Unit }
period: { zh: 期间, en: Period }
change: { zh: 变动, en: Change }
role: { zh: 职务, en: Role }
duties: { zh: 职责, en: Duties }
up: { zh: 增长, en: up }
down: { zh: 下降, en: down }
unchanged: { zh: 持平, en: unchanged }
points: { zh: 个百分点, en: pts }
