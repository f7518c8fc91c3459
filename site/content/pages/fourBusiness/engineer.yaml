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
