# Pork products.
- name:
    zh: 精选五花肉
    en: Pork belly
  category:
    zh: 冷鲜分割
    en: Chilled cuts
  text:
    zh: 肥瘦相间，适合红烧和做扣肉。
    en: Even layers of fat and lean, for braising or steaming.
  packing:
    zh: 500 克气调盒
    en: 500 g sealed tray
  storage:
    zh: 0 至 4℃ 冷藏，7 天
    en: 7 days at 0 to 4°C
  picInfo: /media/art/pork-belly.svg

- name:
    zh: 肋排
    en: Spare ribs
  category:
    zh: 冷鲜分割
    en: Chilled cuts
  text:
    zh: 切成四厘米小段，可直接炖汤或做糖醋排骨。
    en: Cut to four centimetres, ready for soup or sweet-and-sour.
  packing:
    zh: 500 克气调盒
    en: 500 g sealed tray
  storage:
    zh: 0 至 4℃ 冷藏，7 天
    en: 7 days at 0 to 4°C
  picInfo: /media/art/pork-ribs.svg

- name:
    zh: 里脊
    en: Pork loin
  category:
    zh: 冷鲜分割
    en: Chilled cuts
  text:
    zh: 去净筋膜，肉质细嫩，适合快炒和煎猪排。
    en: Trimmed and tender, for stir-fries and cutlets.
  packing:
    zh: 400 克贴体包装
    en: 400 g skin pack
  storage:
    zh: 0 至 4℃ 冷藏，7 天
    en: 7 days at 0 to 4°C
  picInfo: /media/art/pork-loin.svg

- name:
    zh: 三七肉馅
    en: Pork mince
  category:
    zh: 冷鲜分割
    en: Chilled cuts
  text:
    zh: 用整块前腿肉绞制，三分肥七分瘦。
    en: Ground from whole shoulder, three parts fat to seven lean.
  packing:
    zh: 350 克气调盒
    en: 350 g sealed tray
  storage:
    zh: 0 至 4℃ 冷藏，3 天
    en: 3 days at 0 to 4°C
  picInfo: /media/art/pork-mince.svg

- name:
    zh: 原味香肠
    en: Plain pork sausage
  category:
    zh: 肉制品
    en: Prepared
  text:
    zh: 猪肉含量九成以上，天然肠衣灌制。
    en: Over nine tenths pork, in natural casings.
  packing:
    zh: 300 克真空袋
    en: 300 g vacuum pack
  storage:
    zh: 零下 18℃ 冷冻，6 个月
    en: 6 months at −18°C
  picInfo: /media/art/sausage.svg

- name:
    zh: 家常红烧肉
    en: Red-braised pork
  category:
    zh: 肉制品
    en: Prepared
  text:
    zh: 小火慢炖九十分钟，加热即可上桌。
    en: Simmered for ninety minutes; just heat and serve.
  packing:
    zh: 380 克碗装
    en: 380 g bowl
  storage:
    zh: 零下 18℃ 冷冻，9 个月
    en: 9 months at −18°C
  picInfo: /media/art/dish.svg
