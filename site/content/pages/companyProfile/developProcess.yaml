title:
  zh: 发展历程
  en: Our history
lead:
  zh: 每一次往前走，都是因为碰到了一个只能自己动手解决的问题。
  en: Each step we took began with a problem that nobody else was going to solve for us.
blocks:
  - type: cards
    title:
      zh: 三个阶段
      en: Three chapters
    items:
      - title:
          zh: 1998 至 2008 年：学会养猪
          en: '1998 to 2008: learning the trade'
        text:
          zh: 只在青穗一个县经营。先后建起饲料厂和核心群，把别人手里最不放心的两样东西，饲料和种猪，改成自己做。
          en: We farmed in one county. We built a mill and a nucleus herd, because bought feed and bought stock were the two things we trusted least.
      - title:
          zh: 2009 至 2018 年：走出本省
          en: '2009 to 2018: beyond the province'
        text:
          zh: 把猪舍图纸、饲料配方和操作手册定成标准，用上市募集的资金，在柳湾、白鹭滩和望麦复制。
          en: With barns, recipes and routines standardised, we used the proceeds of the listing to repeat them in Liuwan, Bailutan and Wangmai.
      - title:
          zh: 2019 年至今：从猪到肉
          en: 'Since 2019: from pigs to pork'
        text:
          zh: 建成四座屠宰厂，开始直接面对消费者。经历 2023 年的猪价低谷后，重心从扩大规模转向降低成本。
          en: Four plants brought us face to face with shoppers. After the low prices of 2023, we turned from adding farms to lowering costs.
  - type: live
    title:
      zh: 大事记
      en: Milestones
    source: milestones
  - type: chart
    title:
      zh: 生猪销量的变化
      en: How sales grew
    kind: bar
    unit:
      zh: 万头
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
          zh:
            - 3
            - 36
            - 190
            - 610
            - 1260
          en:
            - 0.03
            - 0.36
            - 1.9
            - 6.1
            - 12.6
  - type: text
    title:
      zh: 两次最难的时候
      en: The two hardest years
    paragraphs:
      - zh: 2018 年秋天，疫病在周边蔓延，公司有三座母猪场被迫清场。此后的十八个月里，我们停下所有新项目，先给母猪场加装空气过滤，并在场外建起车辆洗消中心。今天的生物安全制度，大部分是那时定下的。
        en: In the autumn of 2018 disease spread through the district, and we had to empty three sow farms. For eighteen months we put new projects aside, fitted air filters to the sow farms and built truck washes. Most of today’s biosecurity rules date from then.
      - zh: 2023 年猪价全年低迷，净利润从上年的 20.9 亿元降到 4.3 亿元。公司推迟了新场建设，但没有裁减一线员工，也没有削减环保预算。
        en: In 2023 prices stayed low all year, and net profit fell from 2.09 billion yuan to 430 million. We put off new farms, but kept every front-line job and the whole environmental budget.
  - type: quote
    text:
      zh: 头一年冬天买到一批发霉的玉米，赔掉了半个猪场。从那时起我就想，猪吃什么，得自己说了算。
      en: In our first winter a load of mouldy maize cost us half the herd. I decided then that one day we would make our own feed.
    by:
      zh: 创始人、董事长
      en: Founder and chair
