title:
  zh: 生物安全
  en: Biosecurity
lead:
  zh: 人、车、物、猪、水、风，凡是要进猪场的，都当作带着病原来对待。
  en: 'People, trucks, goods, pigs, water and air: we treat everything that enters a farm as if it carried disease.'
blocks:
  - type: steps
    title:
      zh: 由外到内四道圈
      en: Four rings, from the outside in
    items:
      - title:
          zh: 三公里外
          en: 3 km out
        text:
          zh: 洗消中心：外来车辆到此为止。
          en: The wash station. Outside vehicles go no further.
      - title:
          zh: 场区大门
          en: The gate
        text:
          zh: 人员采样、隔离，物资拆去外包装。
          en: People are swabbed and quarantined, and goods lose their outer packing.
      - title:
          zh: 生活区
          en: Living quarters
        text:
          zh: 洗澡更衣，食材统一熟化后送入。
          en: Everyone showers and changes. Food arrives already cooked.
      - title:
          zh: 生产区
          en: The barns
        text:
          zh: 再洗一次澡，每栋猪舍用不同颜色的靴子。
          en: A second shower, and boots of a different colour for each barn.
  - type: feature
    title:
      zh: 洗干净还不够，要烘干
      en: 'Clean is not enough: it must be dry'
    image: /media/art/biosecurity.svg
    paragraphs:
      - zh: 车辆经过清洗和消毒后，还要在 70℃ 的烘干房里停留 30 分钟。温度和时间没有达到，出口的门就不会打开。
        en: After washing and disinfection, a truck spends 30 minutes in a drying bay at 70°C. The exit door stays shut until both the heat and the time have been reached.
  - type: checklist
    title:
      zh: 我们可以为您提供
      en: What we can do for you
    points:
      - zh: 为期两天的现场风险评估
        en: A two-day survey of your risks
      - zh: 洗消中心和隔离宿舍的设计
        en: Designs for a wash station and quarantine rooms
      - zh: 配有图示的岗位操作卡
        en: Illustrated instruction cards for each job
      - zh: 每季度一次不预先通知的复查
        en: An unannounced follow-up each quarter
