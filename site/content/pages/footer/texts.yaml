about:
  zh: 饲料、育种、养猪、屠宰肉食一体经营，让每一块猪肉都说得清来处。
  en: Feed, breeding, farming and processing in one company, so that we can say where every cut came from.
phone: 400-000-0000
address:
  zh: 澄禾市禾原大道 1 号
  en: 1 Heyuan Avenue, Chenghe
columnLabel:
  zh: 页脚：{{column}}
  en: 'Footer: {{column}}'
columns:
  company:
    zh: 关于禾原
    en: Company
  business:
    zh: 业务
    en: What we do
  responsibility:
    zh: 责任
    en: Responsibility
  more:
    zh: 合作与加入
    en: Work with us
friendlyLink:
  zh: 友情链接
  en: Related site
sisterCompany:
  zh: 禾原生态科技
  en: Heyuan Ecology
sample:
  zh: 禾原食品是一家虚构的公司，本站内容与数据均为示例。
  en: Heyuan Foods is an invented company. All content and figures on this site are samples.
copyright:
  zh: © 禾原食品股份有限公司
  en: © Heyuan Foods Co., Ltd.
industryFiling:
  zh: ICP 备案（示例）
  en: ICP filing (sample)
policeFiling:
  zh: 公安备案（示例）
  en: Police filing (sample)
