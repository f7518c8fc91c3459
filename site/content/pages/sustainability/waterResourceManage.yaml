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
  - type: feature
    title:
      zh: 每个单元一块水表
      en: A meter on every room
    image: /media/art/water-treatment.svg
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
  - type: downloads
    items:
      - title:
          zh: 水资源管理政策
          en: Water stewardship policy
        text:
          zh: 计量、节水和地下水监测的要求。
          en: Our rules on metering, saving water and watching groundwater.
        file: /media/files/policy-water.pdf
