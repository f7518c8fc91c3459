# Sample offers. type is hog, piglet or breeding; price is yuan per unit (kg or head); available is head this week.
- type: hog
  region:
    zh: 青穗
    en: Qingsui
  product:
    zh: 三元商品猪
    en: Three-way cross market hog
  weight:
    zh: 115 至 130 公斤
    en: 115 to 130 kg
  price: 15.3
  unit: kg
  available: 9200
  date: 2026-12-18
  email: qingsui.sales@example.com

- type: hog
  region:
    zh: 柳湾
    en: Liuwan
  product:
    zh: 三元商品猪
    en: Three-way cross market hog
  weight:
    zh: 115 至 130 公斤
    en: 115 to 130 kg
  price: 15.1
  unit: kg
  available: 7600
  date: 2026-12-18
  email: liuwan.sales@example.com

- type: hog
  region:
    zh: 白鹭滩
    en: Bailutan
  product:
    zh: 三元商品猪
    en: Three-way cross market hog
  weight:
    zh: 115 至 130 公斤
    en: 115 to 130 kg
  price: 15.4
  unit: kg
  available: 5400
  date: 2026-12-18
  email: bailutan.sales@example.com

- type: hog
  region:
    zh: 望麦
    en: Wangmai
  product:
    zh: 大体重商品猪
    en: Heavy market hog
  weight:
    zh: 135 至 150 公斤
    en: 135 to 150 kg
  price: 15.8
  unit: kg
  available: 2800
  date: 2026-12-18
  email: wangmai.sales@example.com

- type: piglet
  region:
    zh: 青穗
    en: Qingsui
  product:
    zh: 断奶仔猪
    en: Weaned piglet
  weight:
    zh: 约 7 公斤
    en: About 7 kg
  price: 330
  unit: head
  available: 6000
  date: 2026-12-18
  email: qingsui.sales@example.com

- type: piglet
  region:
    zh: 柳湾
    en: Liuwan
  product:
    zh: 断奶仔猪
    en: Weaned piglet
  weight:
    zh: 约 7 公斤
    en: About 7 kg
  price: 325
  unit: head
  available: 4500
  date: 2026-12-18
  email: liuwan.sales@example.com

- type: piglet
  region:
    zh: 望麦
    en: Wangmai
  product:
    zh: 保育仔猪
    en: Nursery piglet
  weight:
    zh: 约 15 公斤
    en: About 15 kg
  price: 460
  unit: head
  available: 3200
  date: 2026-12-18
  email: wangmai.sales@example.com

- type: breeding
  region:
    zh: 青穗
    en: Qingsui
  product:
    zh: 二元后备母猪
    en: Crossbred gilt
  weight:
    zh: 约 50 公斤
    en: About 50 kg
  price: 1800
  unit: head
  available: 1200
  date: 2026-12-18
  email: qingsui.sales@example.com

- type: breeding
  region:
    zh: 柳湾
    en: Liuwan
  product:
    zh: 纯种大白后备母猪
    en: Purebred Large White gilt
  weight:
    zh: 约 50 公斤
    en: About 50 kg
  price: 3600
  unit: head
  available: 300
  date: 2026-12-18
  email: liuwan.sales@example.com

- type: breeding
  region:
    zh: 柳湾
    en: Liuwan
  product:
    zh: 杜洛克公猪
    en: Duroc boar
  weight:
    zh: 约 110 公斤
    en: About 110 kg
  price: 8000
  unit: head
  available: 40
  date: 2026-12-18
  email: liuwan.sales@example.com
