title:
  zh: 福利养殖
  en: Welfare on the farm
lead:
  zh: 猪过得舒服，才会少生病、长好肉。我们给每个生长阶段都定了可以检查的标准。
  en: A comfortable pig is ill less often and makes better pork. For each stage of its life we set standards that can be checked.
blocks:
  - type: feature
    title:
      zh: 一间产房，两种温度
      en: One room, two climates
    image: /media/art/sow-piglets.svg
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
  - type: callout
    text:
      zh: 运输、屠宰环节的做法，以及我们还没做到的事。
      en: See how we treat pigs on the road and at the plant, and where we still fall short.
    label:
      zh: 动物福利承诺
      en: Our welfare commitments
    to: /animalWelfare
