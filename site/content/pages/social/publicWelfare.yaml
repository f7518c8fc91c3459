title:
  zh: 公益事业
  en: Giving
lead:
  zh: 我们只做离自己近、自己懂、能长期坚持的公益。
  en: We give where we live, in ways we understand, and only what we can keep up for years.
blocks:
  - type: live
    title:
      zh: 四个长期项目
      en: Four standing programmes
    source: publicWelfare
  - type: chart
    title:
      zh: 2025 年的捐赠用在了哪里
      en: Where our giving went in 2025
    kind: donut
    unit:
      zh: 占 4,200 万元的比例（%）
      en: Share of 42 million yuan (%)
    labels:
      - zh: 助学
        en: Scholarships
      - zh: 村庄设施
        en: Village amenities
      - zh: 应急救灾
        en: Emergency relief
      - zh: 农技培训
        en: Farm training
    series:
      - name:
          zh: 占比
          en: Share
        values:
          - 52
          - 23
          - 15
          - 10
    note:
      zh: 项目的管理费用由公司另行承担，不从捐款中列支。
      en: The company pays the programmes’ running costs separately.
