title:
  zh: 空气过滤
  en: Air filtration
lead:
  zh: 有些病毒能随风飘过几公里。四级过滤把它们和所附着的尘粒一起挡在猪舍之外。
  en: Some viruses travel for kilometres on the wind. Four stages of filtration stop them, with the dust they ride on, at the barn wall.
blocks:
  - type: feature
    title:
      zh: 让空气只有一条路可走
      en: Give the air only one way in
    image: /media/art/air-filter.svg
    paragraphs:
      - zh: 滤材再好，也怕门缝漏风。我们让猪舍保持微正压，缝隙处的空气只出不进；每个单元独立送风，一间发病不会传到隔壁。
        en: The best filter is no use beside a draughty door. We keep the barn at a slightly higher pressure, so that air leaves through any gap and never enters. Each room has its own supply, so illness in one does not reach the next.
  - type: table
    title:
      zh: 四级过滤
      en: The four stages
    columns:
      - zh: 层级
        en: Stage
      - zh: 拦截对象
        en: Catches
      - zh: 维护
        en: Upkeep
    rows:
      - - zh: 防虫网
          en: Insect mesh
        - zh: 蚊蝇、柳絮
          en: Flies and seed fluff
        - zh: 每周冲洗
          en: Rinse weekly
      - - zh: 初效
          en: Coarse filter
        - zh: 5 微米以上的尘土
          en: Dust above 5 microns
        - zh: 每三个月更换
          en: Replace every three months
      - - zh: 中效
          en: Fine filter
        - zh: 1 微米以上的颗粒
          en: Particles above 1 micron
        - zh: 每年更换
          en: Replace yearly
      - - zh: 亚高效
          en: Final filter
        - zh: 95% 以上的 0.3 微米颗粒
          en: Over 95% of particles at 0.3 microns
        - zh: 按压差更换，约三年
          en: Replace by pressure drop, about every three years
  - type: figures
    title:
      zh: 在我们自己的母猪场
      en: On our own sow farms
    items:
      - value: '78'
        unit: '%'
        label:
          zh: 蓝耳病新发次数减少
          en: Fewer new outbreaks of PRRS
      - value: '14'
        unit:
          zh: 元
          en: yuan
        label:
          zh: 分摊到每头仔猪的成本
          en: Cost per piglet
      - value: '6'
        unit:
          zh: 周
          en: weeks
        label:
          zh: 改造一栋猪舍的工期
          en: To refit one barn
  - type: callout
    text:
      zh: 寄来猪舍图纸，我们免费评估是否适合改造。
      en: Send us plans of your barn, and we will tell you free of charge whether it can be refitted.
    label:
      zh: 联系工程团队
      en: Talk to our engineers
    to: /contact
