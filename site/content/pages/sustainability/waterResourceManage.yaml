title:
  zh: 水资源管理
  en: Water
lead:
  zh: 少用一吨水，就少处理一吨污水。猪喝的水一滴不减，省的是漏掉的和冲掉的。
  en: 'A tonne of water saved is a tonne of effluent avoided. Pigs drink all they want: we save on what is spilt and hosed away.'
blocks:
  - type: chart
    title:
      zh: 每出栏一头猪的用水量
      en: Water for each pig sold
    kind: bar
    unit:
      zh: 立方米
      en: Cubic metres
    labels:
      - '2020'
      - '2021'
      - '2022'
      - '2023'
      - '2024'
      - '2025'
    series:
      - name:
          zh: 用水量
          en: Water used
        values:
          - 2.4
          - 2.31
          - 2.18
          - 2.09
          - 1.98
          - 1.9
  - type: table
    title:
      zh: 猪场的水从哪里来
      en: Where the farms’ water comes from
    columns:
      - zh: 指标
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 取水总量（万立方米）
          en: Withdrawn (million m³)
        - zh: 2,257
          en: '22.57'
        - zh: 2,297
          en: '22.97'
        - zh: 2,394
          en: '23.94'
      - - zh: 地下水
          en: Groundwater
        - 71%
        - 67%
        - 63%
      - - zh: 地表水和市政供水
          en: Rivers and mains
        - 27%
        - 30%
        - 33%
      - - zh: 收集的雨水
          en: Collected rain
        - 2%
        - 3%
        - 4%
      - - zh: 取自缺水地区
          en: Drawn where water is scarce
        - 26%
        - 24%
        - 22%
      - - zh: 另有回用水（万立方米）
          en: Reused in addition (million m³)
        - zh: '180'
          en: '1.8'
        - zh: '240'
          en: '2.4'
        - zh: '310'
          en: '3.1'
    note:
      zh: 按水表统计，含母猪用水和场内生活用水。屠宰厂另计，2025 年每屠宰一头用水 0.48 立方米。
      en: Metered, and including sows and staff quarters. The plants are counted apart, and used 0.48 m³ a pig in 2025.
  - type: feature
    title:
      zh: 每个单元一块水表
      en: A meter on every room
    image: /media/art/water-meter.svg
    paragraphs:
      - zh: 夜里猪都睡了，水表还在走，就说明有地方漏水。这样一条简单的报警规则，2025 年帮我们找到了三千多处漏点。
        en: If a meter is turning while the pigs are asleep, something is leaking. That one simple alarm found more than three thousand leaks in 2025.
    points:
      - zh: 饮水碗代替鸭嘴式饮水器，洒漏减少三成
        en: Drinking bowls spill 30% less than nipples
      - zh: 先泡后冲，高压清洗用水减少四成
        en: Soaking before pressure-washing saves 40%
      - zh: 处理后的中水回用于除臭墙和绿化
        en: Treated water is reused in scrubbers and on trees
  - type: chart
    title:
      zh: 每头猪的 1.9 立方米用在哪里
      en: Where each pig’s 1.9 m³ goes
    kind: donut
    unit:
      zh: 占用水量（%）
      en: Share of water used (%)
    labels:
      - zh: 饮水
        en: Drinking
      - zh: 冲洗消毒
        en: Washing
      - zh: 夏季降温
        en: Summer cooling
      - zh: 员工生活
        en: Staff quarters
      - zh: 漏损
        en: Leaks
    series:
      - name:
          zh: 占比
          en: Share
        values:
          - 64
          - 17
          - 11
          - 5
          - 3
  - type: text
    title:
      zh: 一座猪场的节水记录
      en: One farm’s savings
    paragraphs:
      - zh: 望麦四场建于 2013 年，2022 年每出栏一头猪用水 2.7 立方米，在全公司排在末尾。分单元装表以后，场里先修好了一段埋在地下、漏了不知多久的主管，又把饮水器的水压调低，把湿帘的排水收回来浸泡空栏。
        en: Wangmai Farm 4, built in 2013, used 2.7 m³ a pig in 2022, among the worst in the company. Once each room had a meter, the farm found and mended a buried main that had been leaking for nobody knows how long. It then lowered the pressure at the drinkers, and began soaking empty pens with run-off from the cooling pads.
      - zh: 三项改动共花费 31 万元。2025 年该场每头用水降到 1.95 立方米，粪水少了四分之一，雨季也不必再外运沼液。猪的日增重没有变化。
        en: The three changes cost 310,000 yuan. By 2025 the farm used 1.95 m³ a pig and made a quarter less slurry, so none has to be trucked away in the rains. The pigs grow as fast as before.
  - type: faq
    title:
      zh: 目标、风险与责任
      en: Targets, risks and accountability
    items:
      - title:
          zh: 目标是什么？
          en: What is the target?
        text:
          zh: 到 2030 年，每头猪的用水比 2020 年减少 30%，即降到 1.68 立方米。2025 年已减少 21%。指标由环保总监分解到每座猪场，计入场长的考核。
          en: To use 30% less per pig in 2030 than in 2020, which means 1.68 m³. We were 21% down by 2025. The director of environment sets each farm’s share, and it counts in the manager’s appraisal.
      - title:
          zh: 有没有落后于计划的？
          en: Is anything behind plan?
        text:
          zh: 老场更换节水饮水器原定 2025 年底完成，因为要等空栏期，推迟了半年，到 2026 年 6 月才装完。
          en: Water-saving drinkers were due on older farms by the end of 2025. The work had to wait for empty barns, and finished six months late, in June 2026.
      - title:
          zh: 会不会和村民争水？
          en: Do you compete with villages for water?
        text:
          zh: 有 39 座猪场位于缺水地区，大多在望麦。这些地方不再新建或扩建猪场。我们每月测量场内和邻村水井的水位，连续三个月低于警戒线就减少存栏。
          en: Thirty-nine farms, mostly in Wangmai, are where water is scarce, and we no longer build or expand there. We measure our wells and the village’s monthly, and reduce the herd after three months below the warning level.
  - type: downloads
    items:
      - title:
          zh: 水资源管理政策
          en: Water stewardship policy
        text:
          zh: 计量、节水和地下水监测的要求。
          en: Our rules on metering, saving water and watching groundwater.
        file:
          zh: /media/files/policy-water.pdf
          en: /media/files/policy-water-en.pdf
