title:
  zh: 食品安全
  en: Food safety
lead:
  zh: 安全是最低的要求，也是唯一不计成本的要求。
  en: Safety is the least that anyone can ask of food, and the one thing on which we do not count the cost.
blocks:
  - type: feature
    title:
      zh: 一个码，查到底
      en: One code tells the whole story
    image: /media/art/plant.svg
    paragraphs:
      - zh: 每个包装上的追溯码，对应着养殖场、出栏日期、检疫证明、屠宰批次和运输温度。这些记录由设备在生产中自动生成，至少保存两年。
        en: The code on each pack leads to its farm, sale date, health certificate, slaughter batch and transport temperatures. Equipment writes these records as the work is done, and we keep them for at least two years.
    points:
      - zh: 不外购生猪，不代宰
        en: We buy in no pigs, and slaughter for nobody else
      - zh: 食品安全负责人可以否决任何一批产品
        en: The director of food safety can stop any batch
  - type: cards
    title:
      zh: 最后一关在您的厨房
      en: The last step is in your kitchen
    items:
      - title:
          zh: 尽快冷藏
          en: Chill it soon
        text:
          zh: 购物时最后拿肉，到家就放进冰箱下层。
          en: Pick up meat last, and put it on the bottom shelf of the fridge as soon as you are home.
      - title:
          zh: 生熟分开
          en: Keep raw apart
        text:
          zh: 切生肉的刀和砧板单独用，处理完洗手。
          en: Use a separate knife and board for raw meat, and wash your hands afterwards.
      - title:
          zh: 烧熟煮透
          en: Cook it through
        text:
          zh: 肉馅和香肠的中心温度应达到 71℃ 以上。
          en: Mince and sausages should reach at least 71°C in the middle.
