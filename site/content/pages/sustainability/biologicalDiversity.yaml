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
