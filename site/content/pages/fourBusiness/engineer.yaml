title:
  zh: 猪舍工程
  en: Barn engineering
lead:
  zh: 猪舍是养猪最重要的一台设备。二十多年里，我们把它重新设计了五次。
  en: The barn is the most important piece of equipment on a pig farm. We have been through five designs.
blocks:
  - type: timeline
    title:
      zh: 五代猪舍
      en: Five generations of barn
    items:
      - when: '1998'
        title:
          zh: 砖瓦平房
          en: Brick sheds
        text:
          zh: 开窗通风，人工清粪，冬天靠煤炉取暖。
          en: Windows for ventilation, shovels for manure and coal stoves in winter.
      - when: '2005'
        title:
          zh: 漏缝地板
          en: Slatted floors
        text:
          zh: 猪和粪尿分开，冲洗用水减少一半。
          en: Pigs no longer lay in their dung, and washing took half the water.
      - when: '2012'
        title:
          zh: 全封闭环控
          en: Controlled climate
        text:
          zh: 保温墙体配湿帘和风机，四季温度稳定。
          en: Insulated walls, cooling pads and fans evened out the seasons.
      - when: '2018'
        title:
          zh: 空气过滤
          en: Filtered air
        text:
          zh: 进风经过四级过滤，每个单元独立通风。
          en: Incoming air passes four filters, and each room has its own supply.
      - when: '2023'
        title:
          zh: 热回收与除臭
          en: Heat recovery
        text:
          zh: 用排风的热量预热新风，出风经水洗除臭，不再烧煤。
          en: Outgoing air warms the incoming and is then washed of odour. No coal is burned.
  - type: feature
    title:
      zh: 第五代猪舍怎样过冬
      en: How the fifth design gets through winter
    image: /media/art/winter-barn.svg
    paragraphs:
      - zh: 冬天通风带走的热量，占猪舍热损失的八成以上。第五代猪舍让排出的暖空气和进来的冷空气隔着薄板交错流过，只换热、不混合。室外零下 10℃ 时，新风进入吊顶前已经升到 8℃ 左右，育肥舍靠猪自身的体热就够了。
        en: In winter, over four fifths of a barn’s heat leaves with the stale air. Our fifth design passes that air and the fresh supply either side of thin plates, so that they trade heat without mixing. At −10°C outside, fresh air reaches the ceiling at about 8°C, and finishing pigs need no heat but their own.
  - type: table
    title:
      zh: 新旧两代的设计参数
      en: Two designs compared
    columns:
      - zh: 参数
        en: Measure
      - zh: 第三代
        en: Third (2012)
      - zh: 第五代
        en: Fifth (2023)
    rows:
      - - zh: 墙体保温层
          en: Wall insulation
        - 75 mm
        - 150 mm
      - - zh: 每单元育肥猪
          en: Finishing pigs per room
        - '600'
        - '300'
      - - zh: 舍内昼夜温差
          en: Day-to-night swing
        - 4°C
        - 2°C
      - - zh: 冬季氨气浓度
          en: Ammonia in winter
        - 18 ppm
        - 9 ppm
      - - zh: 每头猪取暖费（元）
          en: Heating per pig (yuan)
        - '11'
        - '3'
      - - zh: 每个栏位造价（元）
          en: Cost per place (yuan)
        - 1,050
        - 1,480
    note:
      zh: 造价按 2025 年价格折算，含设备，不含土地和粪污处理设施。
      en: Costs are at 2025 prices, with equipment but without land or manure treatment.
  - type: checklist
    title:
      zh: 进猪之前的四项验收
      en: Four tests before pigs move in
    points:
      - zh: 气密：关闭全部风口后加压，用烟雾逐条检查墙缝和穿墙管
        en: 'Leaks: with every inlet shut, the room is pressurised and each joint and pipe checked with smoke'
      - zh: 气流：在猪背高度布点测风速，冬季模式下不得有直吹的冷风
        en: 'Draughts: air speed is measured at pig height, and no cold air may strike the pens in winter mode'
      - zh: 断电：拉下总闸，发电机须在一分钟内接上，应急窗自动打开
        en: 'Power: with the mains cut, the generator must take over within a minute and emergency vents open by themselves'
      - zh: 防渗：粪沟和储存池注满清水，观察三天，液位不得异常下降
        en: 'Seepage: pits and stores are filled with water, and must hold it for three days'
  - type: text
    title:
      zh: 老猪场怎么办
      en: What happens to older farms
    paragraphs:
      - zh: 186 座猪场中，第五代有 29 座，第四代有 84 座，其余 73 座仍是第三代。改造按单元轮流进行，利用两批猪之间的空栏期施工，不必清场。先改母猪场和离村庄近的场，每年完成约 15 座。
        en: Of our 186 farms, 29 are of the fifth design and 84 of the fourth. The other 73 are still of the third. We refit them room by room between batches, so no farm has to be emptied. Sow farms and those near villages come first, at about 15 a year.
      - zh: 设计由澄禾禾原工程技术有限公司承担。每一项改动先在一个单元里经过一冬一夏，与隔壁单元比较成活率和能耗，才会写进标准图纸。
        en: Chenghe Heyuan Engineering does the design. Any change spends a winter and a summer in one room, measured against the room next door for survival and energy use, before it enters the standard drawings.
  - type: cards
    title:
      zh: 这些技术也对外提供
      en: Available to other producers
    items:
      - title:
          zh: 空气过滤
          en: Air filtration
        text:
          zh: 适用于新建和改造猪舍。
          en: For new barns and refits.
        image: /media/art/air-filter.svg
        to: /airFiltration
      - title:
          zh: 猪场设计
          en: Farm design
        text:
          zh: 从选址到第一批猪进场。
          en: From choosing a site to the first pigs.
        image: /media/art/blueprint.svg
        to: /pigFarmDesign
      - title:
          zh: 废水处理
          en: Wastewater
        text:
          zh: 按周边农田的消纳能力设计。
          en: Sized to what nearby land can use.
        image: /media/art/water-treatment.svg
        to: /wastewater
