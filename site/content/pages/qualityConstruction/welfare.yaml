title:
  zh: 饲养标准
  en: How our pigs live
lead:
  zh: 猪过得舒服，才会少生病、长好肉。我们给每个生长阶段都定了可以检查的标准。
  en: A comfortable pig is ill less often and makes better pork. For each stage of its life we set standards that can be checked.
blocks:
  - type: feature
    title:
      zh: 一间产房，两种温度
      en: One room, two climates
    image: /media/art/heat-lamp.svg
    paragraphs:
      - zh: 母猪怕热，仔猪怕冷。产房保持在 20℃ 左右，仔猪另有 32℃ 的保温区。饲养员看它们的睡姿就知道合不合适：挤成一堆是冷了，四散躺开是热了。
        en: 'Sows mind the heat and piglets the cold. The farrowing room is kept near 20°C, with a corner at 32°C for the litter. Keepers judge it by how piglets sleep: in a heap if they are cold, scattered if they are hot.'
  - type: table
    title:
      zh: 各阶段的居住标准
      en: Housing at each stage
    columns:
      - zh: 阶段
        en: Stage
      - zh: 每头面积
        en: Space for each
      - zh: 温度
        en: Temperature
      - zh: 玩具与垫料
        en: Things to do
    rows:
      - - zh: 保育猪
          en: Nursery
        - 0.35 m²
        - 24–28°C
        - zh: 棉绳、咬球
          en: Ropes and chew balls
      - - zh: 育肥猪
          en: Finishing
        - 0.90 m²
        - 18–22°C
        - zh: 木块、悬挂玩具
          en: Wood blocks and hanging toys
      - - zh: 群养母猪
          en: Sows in groups
        - 2.25 m²
        - 18–20°C
        - zh: 草料架
          en: Racks of straw
  - type: timeline
    title:
      zh: 一头猪的六个月
      en: A pig’s six months
    items:
      - when:
          zh: 出生当天
          en: Day 1
        title:
          zh: 擦干，吃初乳
          en: Dried and fed
        text:
          zh: 产房全天有人值守。每头仔猪在六小时内吃上初乳，体弱的由饲养员单独哺喂。
          en: The farrowing house is staffed day and night. Every piglet has colostrum within six hours, and weak ones are fed by hand.
      - when:
          zh: 第 4 天
          en: Day 4
        title:
          zh: 补铁与必要的处置
          en: Iron, and necessary procedures
        text:
          zh: 不剪牙。去势和断尾由受过训练的人员操作，事先使用止痛药。
          en: Teeth are not clipped. Trained staff castrate and dock, with pain relief given first.
      - when:
          zh: 第 4 周
          en: Week 4
        title:
          zh: 断奶
          en: Weaning
        text:
          zh: 同窝仔猪一起进入保育舍。此前已经学会吃料，头三天夜里留一盏灯，方便找到水和料。
          en: Litter-mates move to the nursery together, already used to solid food. A light stays on for three nights so that they can find feed and water.
      - when:
          zh: 第 70 天
          en: Day 70
        title:
          zh: 转入育肥舍
          en: To the finishing barn
        text:
          zh: 原群转入，不再混群，避免为争位次打斗。每天至少有八小时光照和六小时黑暗。
          en: Groups stay as they are, so there is no fighting for rank. Each day has at least eight hours of light and six of dark.
      - when:
          zh: 第 180 天
          en: Day 180
        title:
          zh: 出栏
          en: Leaving
        text:
          zh: 每次赶五六头，走防滑的缓坡上车。停料期间照常供水。
          en: Five or six at a time walk up a gentle, non-slip ramp. They have water throughout the fast before sale.
  - type: facts
    title:
      zh: 空气、饮水和地面
      en: Air, water and floors
    items:
      - title:
          zh: 空气
          en: Air
        text:
          zh: 在猪的高度测量，氨气不超过 20 ppm，相对湿度保持在 50% 至 75%。气温超过 27℃ 时开启湿帘。
          en: At pig height, ammonia stays under 20 ppm and humidity between 50 and 75%. Cooling pads start at 27°C.
      - title:
          zh: 饮水
          en: Water
        text:
          zh: 每十二头猪至少一个饮水碗，每栏不少于两个，高度随日龄调整。水质按生活饮用水的要求检测。
          en: There is a bowl for every twelve pigs and at least two in a pen, raised as they grow. The water is tested as if for people.
      - title:
          zh: 地面
          en: Floors
        text:
          zh: 仔猪用塑料地板，保温区铺垫子。育肥舍的漏缝宽度不超过 18 毫米，边缘磨圆，避免卡伤蹄子。
          en: Piglets have plastic floors, with mats in the warm corner. Finishing slats have gaps of at most 18 mm and rounded edges, to spare their feet.
      - title:
          zh: 适用范围
          en: Where this applies
        text:
          zh: 全部 186 座猪场。达不到面积标准的老猪舍，减少每栏头数，而不是降低标准。
          en: All 186 farms. Where an old pen is too small, it holds fewer pigs.
  - type: checklist
    title:
      zh: 饲养员每天两次逐栏检查
      en: What keepers check in every pen, twice a day
    points:
      - zh: 每头猪都能站起来，走路不跛，尾巴和耳朵没有咬伤
        en: Every pig gets up, walks soundly, and has no bites on tail or ears
      - zh: 每个饮水碗都出水，料槽里没有霉变结块的饲料
        en: Every drinker runs, and no trough holds stale feed
      - zh: 躺卧区干燥，所有的猪可以同时侧身躺下
        en: The lying area is dry, with room for all to lie on their sides at once
      - zh: 伤病猪已经转入铺有软垫的护理栏，并通知了兽医
        en: Any sick or hurt pig is in a padded hospital pen, and the vet knows
  - type: callout
    text:
      zh: 运输、屠宰环节的做法，以及我们还没做到的事。
      en: See how we treat pigs on the road and at the plant, and where we still fall short.
    label:
      zh: 动物福利承诺
      en: Our welfare commitments
    to: /animalWelfare
