# The company in brief. Its figures are samples.
title:
  zh: 一家从田间做到餐桌的猪肉企业
  en: A pork company that runs from field to table
paragraphs:
  - zh: 禾原食品股份有限公司创立于 1998 年，总部位于澄禾市，2014 年上市。从 36 头母猪起步，公司逐步建起饲料、育种、养猪、屠宰加工四项业务。
    en: 'Heyuan Foods was founded in 1998, is based in Chenghe and has been listed since 2014. From a herd of 36 sows it has grown into four businesses: feed, breeding, pig farming, and slaughter and processing.'
  - zh: 我们自己配料、自己选种、自己养猪，因为只有每个环节都看得见，才能对一块肉负责到底。2025 年，公司销售生猪 1,260 万头，实现营业收入 268.4 亿元。
    en: We mill our own feed, breed our own stock and raise our own pigs, because we can only answer for pork whose every stage we can see. In 2025 we sold 12.6 million pigs and had revenue of 26.84 billion yuan.
picInfo: /media/art/headquarters.svg
videoInfo: /media/video/field-to-table.mp4
figures:
  - label:
      zh: 2025 年销售生猪
      en: Pigs sold in 2025
    value:
      zh: 1,260
      en: 12.6
    unit:
      zh: 万头
      en: million
  - label:
      zh: 猪场，分布于 9 个省
      en: Farms, in nine provinces
    value: 186
  - label:
      zh: 能繁母猪
      en: Breeding sows
    value:
      zh: 52
      en: 520,000
    unit:
      zh: 万头
      en: ''
  - label:
      zh: 员工
      en: Employees
    value: 26,000
    unit:
      zh: 人
      en: ''
