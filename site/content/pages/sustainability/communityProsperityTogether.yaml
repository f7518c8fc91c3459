title:
  zh: 社区关系
  en: Our neighbours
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
        image: /media/art/village-road.svg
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
  - type: steps
    title:
      zh: 一条投诉怎样处理
      en: How a complaint is handled
    items:
      - title:
          zh: 受理
          en: Tell us
        text:
          zh: 拨打场门口的电话或 400-000-0012，也可以请村干部转达，不必留姓名。
          en: Call the number on the gate or 400-000-0012, or ask a village official to. You need not give a name.
      - title:
          zh: 到场
          en: We come
        text:
          zh: 气味和排水问题两小时内到现场，其他问题不超过一天。
          en: Within two hours for smell or drainage, and a day for anything else.
      - title:
          zh: 答复
          en: We answer
        text:
          zh: 七天内说明原因、措施和完成日期，造成损失的协商赔偿。
          en: Within seven days you have the cause, the remedy and a date, and we agree compensation for any loss.
      - title:
          zh: 回访
          en: We check
        text:
          zh: 由总部而不是猪场回访。不满意的，可以请乡镇和第三方一起复核。
          en: Head office, not the farm, calls you back. If you are not satisfied, the township and an outside expert review it.
  - type: table
    title:
      zh: 三年的变化
      en: Three years with our neighbours
    columns:
      - zh: 指标
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 收到投诉（次）
          en: Complaints
        - '163'
        - '131'
        - '104'
      - - zh: 七天内答复
          en: Answered in seven days
        - 82%
        - 90%
        - 96%
      - - zh: 回访满意
          en: Satisfied afterwards
        - 71%
        - 78%
        - 83%
      - - zh: 村民座谈会（场）
          en: Village meetings
        - '318'
        - '350'
        - '372'
    note:
      zh: 包括直接收到的和主管部门转来的投诉。目标是到 2030 年，每年的气味投诉少于 25 次。
      en: Includes complaints passed on by the authorities. Our aim for 2030 is fewer than 25 a year about smell.
  - type: facts
    title:
      zh: 邻居可以向我们要什么
      en: What a neighbour may ask for
    items:
      - title:
          zh: 监测结果
          en: Test results
        text:
          zh: 本村附近猪场的地下水、土壤和场界氨气数据，五个工作日内提供。
          en: Groundwater, soil and fence-line ammonia results for the farm near you, within five working days.
      - title:
          zh: 井水检测
          en: A well test
        text:
          zh: 住在猪场一公里以内的，每年可以免费检测一次自家井水，实验室由您选。
          en: If you live within 1 km, a free test of your own well each year, at a laboratory you choose.
      - title:
          zh: 提前通知
          en: Notice
        text:
          zh: 清理储存池、集中施肥或夜间运输之前三天，在村里的广播和群里告知。遇到婚丧等大事，可以要求改期。
          en: Three days’ warning before we empty a store, spread manure or haul at night. We will move the date for a wedding or a funeral.
  - type: text
    title:
      zh: 建场之前先商量
      en: We ask before we build
    paragraphs:
      - zh: 新场选址时，我们把规模、车辆路线和可能的气味影响告知两公里以内的每一户，并邀请村民代表去看一座正在运行的猪场。土地只租不征，合同与农户逐户签订，不涉及搬迁。区域总经理对社区关系负责，逾期未办结的投诉直接报给总裁。
        en: Before choosing a site, we tell every household within 2 km about its size, its truck routes and the smell it may cause, and take villagers to see a working farm. Land is leased household by household, and nobody is moved. The regional manager answers for relations with neighbours, and an overdue complaint goes to the chief executive.
