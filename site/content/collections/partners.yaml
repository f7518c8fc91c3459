# Invented partners. linkUrl is optional.
- name:
    zh: 青穗粮食种植合作社
    en: Qingsui Grain Growers' Cooperative
  category:
    zh: 原粮供应
    en: Grain
  text:
    zh: 按订单种植玉米和小麦，并施用猪场的粪肥。
    en: Grows maize and wheat to contract, on manure from our farms.
  since: 2004
  linkUrl: https://example.com/partners/qingsui-grain

- name:
    zh: 澄禾畜牧研究所
    en: Chenghe Livestock Institute
  category:
    zh: 科研
    en: Research
  text:
    zh: 与我们共同开展低蛋白日粮和基因组选育试验。
    en: Runs trials with us on low-protein diets and genomic selection.
  since: 2009
  linkUrl: https://example.com/partners/livestock-institute

- name:
    zh: 望麦养猪联合社
    en: Wangmai Pig Farmers' Union
  category:
    zh: 养殖
    en: Farming
  text:
    zh: 社员使用禾原的仔猪和饲料，并得到兽医上门服务。
    en: Members raise Heyuan piglets on Heyuan feed, with visits from our vets.
  since: 2013

- name:
    zh: 柳湾通风设备厂
    en: Liuwan Ventilation Works
  category:
    zh: 设备
    en: Equipment
  text:
    zh: 生产猪舍的空气过滤单元和除臭墙。
    en: Builds the air filters and odour scrubbers for our barns.
  since: 2018
  linkUrl: https://example.com/partners/liuwan-ventilation

- name:
    zh: 白鹭滩冷链运输队
    en: Bailutan Cold Haulage
  category:
    zh: 物流
    en: Logistics
  text:
    zh: 承担夜间配送，车厢温度实时回传。
    en: Makes the night deliveries, reporting each truck's temperature as it goes.
  since: 2019

- name:
    zh: 澄禾街坊菜市
    en: Chenghe Neighbourhood Markets
  category:
    zh: 零售
    en: Retail
  text:
    zh: 在社区门店设禾原冷鲜肉专柜，每日到货。
    en: Keeps a Heyuan counter in its local shops, stocked daily.
  since: 2020
  linkUrl: https://example.com/partners/neighbourhood-markets
