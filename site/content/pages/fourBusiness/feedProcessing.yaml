title:
  zh: 饲料加工
  en: Feed processing
lead:
  zh: 每一粒饲料都经过 85℃、8 分钟的高温灭菌。
  en: Every pellet is sterilised at 85°C for 8 minutes.
blocks:
  - type: figures
    items:
      - value: '85'
        unit: °C
        label:
          zh: 灭菌温度
          en: Sterilising temperature
  - type: callout
    text:
      zh: 我们也向周边养殖户供应同样的饲料。
      en: Neighbouring farms can buy the same feed.
    label:
      zh: 饲料销售
      en: Feed sales
    to: /feedSales
