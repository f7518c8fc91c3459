title:
  zh: 社区共荣
  en: Communities
lead:
  zh: 猪场一建就是几十年。邻居觉得有我们比没有我们好，这门生意才做得长。
  en: A farm stays for decades. It can only last if the neighbours would rather have us than not.
blocks:
  - type: cards
    title:
      zh: 一座猪场给村里带来什么
      en: What a farm brings to a village
    items:
      - title:
          zh: 家门口的工作
          en: Work close to home
        text:
          zh: 一座猪场约需 90 人，优先招用周边村民。
          en: A farm employs about 90 people, and nearby villages get first call.
        image: /media/art/team.svg
      - title:
          zh: 稳定的租金
          en: A steady rent
        text:
          zh: 土地租金每年预付，每五年随粮价调整。
          en: Land rent is paid a year ahead, and reset by grain prices every five.
        image: /media/art/fields.svg
      - title:
          zh: 共用的路和电
          en: Roads and power
        text:
          zh: 为猪场修的道路和线路，村里一起用。
          en: What we build for the farm, the village uses too.
        image: /media/art/village.svg
  - type: table
    title:
      zh: 2025 年邻居们的意见
      en: What neighbours told us in 2025
    intro:
      zh: 每座猪场门口都贴着场长的电话，每半年开一次村民座谈会。
      en: The manager’s number is on every farm gate, and we meet each village twice a year.
    columns:
      - zh: 问题
        en: Complaint
      - zh: 次数
        en: Times
      - zh: 我们做了什么
        en: What we did
    rows:
      - - zh: 气味
          en: Smell
        - '58'
        - zh: 为 11 座猪场加装除臭墙，施肥改用注入式
          en: Fitted scrubbers at 11 farms, and began injecting slurry below the surface
      - - zh: 车辆噪声与扬尘
          en: Truck noise and dust
        - '34'
        - zh: 调整 9 条线路，村内限速 20 公里
          en: Changed nine routes, and set a 20 km/h limit in villages
      - - zh: 道路损坏
          en: Damaged roads
        - '12'
        - zh: 出资修复 17 公里
          en: Paid to repair 17 km
