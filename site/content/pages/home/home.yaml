title:
  zh: 首页
  en: Home
lead:
  zh: 我们自己配料、自己育种、自己养猪，只为让端上餐桌的每一块肉，都说得清来处。
  en: We mill the feed, breed the stock and raise the pigs ourselves, so we can tell you where every cut came from.
blocks:
  - type: figures
    items:
      - value:
          zh: 1,260
          en: '12.6'
        unit:
          zh: 万头
          en: million
        label:
          zh: 2025 年生猪销量
          en: Pigs sold in 2025
      - value: '186'
        unit:
          zh: 座
          en: farms
        label:
          zh: 自有猪场，分布在 9 个省
          en: Owned and run by us, in nine provinces
      - value: '6.2'
        unit: '%'
        label:
          zh: 饲料中的豆粕占比
          en: Share of soybean meal in our feed
      - value: '22'
        unit: '%'
        label:
          zh: 每公斤碳排放较 2020 年下降
          en: Less carbon per kilogram than in 2020
  - type: cards
    title:
      zh: 四大业务，一条链
      en: Four businesses, one chain
    items:
      - title:
          zh: 饲料
          en: Feed
        text:
          zh: 14 座饲料厂，每一粒料都经过高温灭菌。
          en: Fourteen mills, where every pellet is sterilised by heat.
        image: /media/art/pellets.svg
        to: /feedProcessing
      - title:
          zh: 育种
          en: Breeding
        text:
          zh: 选育二十年，看产仔数，也看肉好不好吃。
          en: Twenty years of selecting for large litters and good eating.
        image: /media/art/piglets.svg
        to: /valueBreeding
      - title:
          zh: 养猪
          en: Pig farming
        text:
          zh: 洁净的空气、恒定的温度，全天候的照看。
          en: Filtered air, steady warmth and care around the clock.
        image: /media/art/pig-house.svg
        to: /smartTechnology
      - title:
          zh: 屠宰肉食
          en: Pork
        text:
          zh: 从分割间到门店，全程保持 0 至 4℃。
          en: Held at 0 to 4°C from the cutting room to the shop.
        image: /media/art/dish.svg
        to: /porkSales
  - type: feature
    title:
      zh: 从土地来，回土地去
      en: From the land, and back to it
    image: /media/art/harvest.svg
    paragraphs:
      - zh: 猪粪发酵产生的沼气用来发电，剩下的沼液通过管网送进周边农田；地里收的玉米和小麦，又回到我们的饲料厂。
        en: Manure is digested for biogas, and what is left is piped to the fields around each farm. The maize and wheat they grow come back to our mills.
    points:
      - zh: 粪肥还田面积 96 万亩
        en: 64,000 hectares fertilised with our manure
      - zh: 沼气和光伏提供 31% 的用电
        en: 31% of our electricity comes from biogas and solar
      - zh: 农户每亩每季少花约 110 元化肥钱
        en: Growers save about 1,650 yuan a hectare on fertiliser
  - type: live
    title:
      zh: 新闻中心
      en: News centre
    source: homeNews
  - type: gallery
    title:
      zh: 一块肉的旅程
      en: The journey of a cut of pork
    items:
      - title:
          zh: 收粮
          en: Harvest
        text:
          zh: 每车原粮先化验，再入仓。
          en: Every load of grain is tested before it is stored.
        image: /media/art/fields.svg
      - title:
          zh: 制料
          en: Mill
        text:
          zh: 85℃ 保持 8 分钟，密闭罐车直送猪场。
          en: Eight minutes at 85°C, then a sealed tanker to the farm.
        image: /media/art/feed-mill.svg
      - title:
          zh: 出生
          en: Birth
        text:
          zh: 出生六小时内，每头仔猪都吃上初乳。
          en: Every piglet has its first milk within six hours.
        image: /media/art/sow-piglets.svg
      - title:
          zh: 成长
          en: Growth
        text:
          zh: 约 180 天，兽医和传感器一起照看。
          en: About 180 days, watched by vets and sensors.
        image: /media/art/vet.svg
      - title:
          zh: 分割
          en: Cutting
        text:
          zh: 冷却 24 小时后，在低温车间分割。
          en: Chilled for 24 hours, then cut in a cold room.
        image: /media/art/plant.svg
      - title:
          zh: 配送
          en: Delivery
        text:
          zh: 夜里出发，赶在早市之前到店。
          en: Out at night, and in the shop before it opens.
        image: /media/art/cold-chain.svg
      - title:
          zh: 上柜
          en: Counter
        text:
          zh: 扫一下标签，就能查到它来自哪座猪场。
          en: Scan the label to see which farm it came from.
        image: /media/art/shop.svg
  - type: cards
    title:
      zh: 您可能在找
      en: You may be looking for
    items:
      - title:
          zh: 投资者关系
          en: For investors
        text:
          zh: 五年财务数据、股票与可转债行情、调研记录。
          en: Five years of results, market prices and records of our meetings.
        to: /financial
      - title:
          zh: 加入禾原
          en: For job seekers
        text:
          zh: 兽医、工程师、饲养员：了解岗位、待遇和成长路径。
          en: 'Vets, engineers and stock keepers: the work, the pay and the way up.'
        to: /recruitConsulting
      - title:
          zh: 工程解决方案
          en: For other producers
        text:
          zh: 空气过滤、除臭和猪场设计，都先在自家猪场用过。
          en: Air filtration, odour control and farm design, all tried on our own farms first.
        to: /airFiltration
