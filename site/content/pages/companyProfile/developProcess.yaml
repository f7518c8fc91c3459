title:
  zh: 发展历程
  en: Our history
lead:
  zh: 每一次往前走，都是因为碰到了一个只能自己动手解决的问题。
  en: Each step we took began with a problem that nobody else was going to solve for us.
blocks:
  - type: live
    title:
      zh: 大事记
      en: Milestones
    source: milestones
  - type: chart
    title:
      zh: 生猪销量的变化
      en: How the herd grew
    kind: bar
    unit:
      zh: 百万头
      en: Million pigs
    labels:
      - '2005'
      - '2010'
      - '2015'
      - '2020'
      - '2025'
    series:
      - name:
          zh: 年销量
          en: Sold in the year
        values:
          - 0.03
          - 0.36
          - 1.9
          - 6.1
          - 12.6
  - type: quote
    text:
      zh: 头一年冬天买到一批发霉的玉米，赔掉了半个猪场。从那时起我就想，猪吃什么，得自己说了算。
      en: In our first winter a load of mouldy maize cost us half the herd. I decided then that one day we would make our own feed.
    by:
      zh: 创始人、董事长
      en: Founder and chair
