title:
  zh: 生物多样性
  en: Biodiversity
lead:
  zh: 围墙以内严防死守，围墙以外给野生动植物留出地方。
  en: Inside the fence we keep wildlife out. Beyond it, we make room.
blocks:
  - type: feature
    title:
      zh: 白鹭滩又有了白鹭
      en: Egrets are back at Bailutan
    image: /media/art/wetland.svg
    paragraphs:
      - zh: 2021 年，我们把猪场下游的一片废弃鱼塘改成了人工湿地。芦苇和菖蒲拦截周边农田的径流，水清了，鱼虾和水鸟也跟着回来。
        en: In 2021 we turned abandoned fish ponds below the farm into a wetland. Reeds and sweet flag filter the run-off from nearby fields. As the water cleared, the fish and the birds came back.
  - type: chart
    title:
      zh: 春季调查记录到的鸟类
      en: Birds counted each spring
    kind: bar
    unit:
      zh: 种
      en: Species
    labels:
      - '2022'
      - '2023'
      - '2024'
      - '2025'
      - '2026'
    series:
      - name:
          zh: 白鹭滩湿地
          en: Bailutan wetland
        values:
          - 14
          - 22
          - 31
          - 38
          - 43
  - type: table
    title:
      zh: 场区与自然的关系
      en: Our sites and nature
    columns:
      - zh: 指标
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 完成生态筛查的场所
          en: Sites screened
        - 58%
        - 81%
        - 100%
      - - zh: 位于保护地内的场所
          en: Sites inside a protected area
        - '0'
        - '0'
        - '0'
      - - zh: 距保护地五公里以内
          en: Sites within 5 km of one
        - '7'
        - '7'
        - '7'
      - - zh: 修复的湿地（公顷）
          en: Wetland restored (ha)
        - '46'
        - '58'
        - '72'
      - - zh: 河岸缓冲带（公里）
          en: Buffer strips (km)
        - '130'
        - '175'
        - '220'
      - - zh: 可追溯至无毁林产区的进口大豆
          en: Imported soy traced to land not cleared of forest
        - 35%
        - 52%
        - 64%
    note:
      zh: 涵盖 186 座猪场、14 座饲料厂和 4 座屠宰厂。大豆数据来自供应商的产地证明，未经我们实地核实。
      en: Covers 186 farms, 14 mills and four plants. The soy figure rests on suppliers’ certificates of origin, which we have not checked on the ground.
  - type: cards
    title:
      zh: 我们对自然的三种影响
      en: Three ways we affect nature
    items:
      - title:
          zh: 饲料占用的土地
          en: Land for feed
        text:
          zh: 这是最大的一项，而且大多发生在远方。少用豆粕是最直接的办法；目标是到 2030 年，进口大豆全部可以追溯到无毁林的产区。
          en: This is the largest, and mostly far away. Using less soy is the plainest remedy. By 2030 we aim to trace all imported soy to land not cleared of forest.
        to: /lowProtein
      - title:
          zh: 流进河里的养分
          en: Nutrients in rivers
        text:
          zh: 粪肥施用过量会使水体富营养化。靠近保护地的七个场所，下游水质由每季度一测改为每月一测。
          en: Too much manure feeds algae downstream. At the seven sites near protected areas, we test the water monthly instead of quarterly.
        to: /ecology
      - title:
          zh: 防鼠与防鸟
          en: Keeping out rats and birds
        text:
          zh: 防疫要求猪舍里没有野生动物。我们用碎石带、挡鼠板和硬质防鸟网阻隔，围墙以外不投放毒饵。
          en: Biosecurity means no wildlife in the barns. We use gravel strips, baffles and rigid mesh, and lay no poison outside the fence.
        to: /biosafety
  - type: checklist
    title:
      zh: 每个新项目都要遵守
      en: Rules for every new site
    points:
      - zh: 不占用天然林、天然湿地和自然保护地
        en: No building on natural forest, wetland or protected land
      - zh: 开工前完成一次动植物本底调查
        en: A survey of plants and animals before work starts
      - zh: 防护林只种乡土树种
        en: Only native trees in shelter belts
      - zh: 河道两侧留出不施肥的缓冲带
        en: An unfertilised strip along every watercourse
  - type: text
    title:
      zh: 谁来调查，谁来负责
      en: Who counts, and who answers
    paragraphs:
      - zh: 鸟类调查由当地观鸟协会在每年四月沿固定样线进行三次，原始记录归协会所有。环保总监负责新项目的生态筛查，可以否决选址；2025 年评估的九个地块中，有两个因靠近候鸟停歇地而放弃。
        en: The local birdwatching society walks a fixed route three times each April, and owns the records. Our director of environment screens new sites and can veto one. Of nine assessed in 2025, two were dropped for lying near a stopover for migrating birds.
