title:
  zh: 智能养殖
  en: Smart farming
lead:
  zh: 让机器去数、去量、去守夜，饲养员把时间留给真正需要照顾的那几头猪。
  en: Machines do the counting, measuring and night watch, which leaves keepers time for the few pigs that need them.
blocks:
  - type: gallery
    title:
      zh: 猪舍里的五位帮手
      en: Five helpers in the barn
    items:
      - title:
          zh: 巡检机器人
          en: Rail robot
        text:
          zh: 每两小时沿轨道走一遍，测体温、估体重。
          en: Passes overhead every two hours, reading temperatures and estimating weights.
        image: /media/art/smart-barn.svg
      - title:
          zh: 环境控制器
          en: Climate control
        text:
          zh: 按日龄调节通风，昼夜温差不超过 2℃。
          en: Sets the airflow by the pigs’ age, keeping day and night within 2°C.
        image: /media/art/pig-house.svg
      - title:
          zh: 精准饲喂器
          en: Precision feeder
        text:
          zh: 按每头母猪的体况和产仔数下料。
          en: Feeds each sow according to her condition and litter.
        image: /media/art/sow-feeder.svg
      - title:
          zh: 咳嗽监测
          en: Cough monitor
        text:
          zh: 比人工巡栏平均早两天发现呼吸道问题。
          en: Notices breathing trouble two days before a walk-through would.
        image: /media/art/cough-monitor.svg
      - title:
          zh: 值班中心
          en: Duty room
        text:
          zh: 断电、高温等警报，三分钟内有人响应。
          en: A person answers any power or heat alarm within three minutes.
        image: /media/art/control-room.svg
  - type: timeline
    title:
      zh: 保育舍的一天
      en: A day in the nursery
    intro:
      zh: 一名饲养员照看约 3,000 头保育猪。系统负责发现异常，处理仍然靠人。
      en: One keeper looks after about 3,000 weaners. The system finds what is unusual, and a person deals with it.
    items:
      - when: 06:30
        title:
          zh: 收到夜间简报
          en: The night’s summary
        text:
          zh: 手机上列出咳嗽增多、饮水减少或体温偏高的栏位，按轻重排好顺序。
          en: A phone lists the pens with more coughing, less drinking or high temperatures, worst first.
      - when: 07:30
        title:
          zh: 逐栏查看
          en: Walking the pens
        text:
          zh: 先看健康的单元，最后进有提示的单元。需要治疗的猪扫耳标登记，由兽医开处方。
          en: Healthy rooms come first and flagged ones last. A pig that needs treatment is scanned, and the vet prescribes.
      - when: 13:00
        title:
          zh: 调整饲喂
          en: Adjusting the feed
        text:
          zh: 系统根据估重建议换料时间，段长确认后，料线自动切换。
          en: Estimated weights suggest when to change diet. The section leader agrees, and the feed line switches.
      - when: 22:00
        title:
          zh: 交给值班中心
          en: Handing over
        text:
          zh: 夜间警报由总部值班员先看画面，确有问题再叫醒场内人员。
          en: At night the duty room checks the camera first, and wakes someone on the farm only if it must.
  - type: table
    title:
      zh: 带来了什么变化
      en: What has changed
    columns:
      - zh: 指标
        en: Measure
      - '2020'
      - '2025'
    rows:
      - - zh: 每头母猪年提供断奶仔猪
          en: Piglets weaned per sow per year
        - '24.1'
        - '27.6'
      - - zh: 断奶到出栏成活率
          en: Survival from weaning to sale
        - 86.5%
        - 91.0%
      - - zh: 每增重 1 公斤耗料（公斤）
          en: Feed per kilogram gained (kg)
        - '2.86'
        - '2.64'
  - type: progress
    title:
      zh: 推广到了多少猪场
      en: How much of the company has it
    items:
      - title:
          zh: 自动环境控制
          en: Automatic climate control
        text:
          zh: 全部猪舍，断网时按本地设定继续运行。
          en: In every barn, and runs on local settings if the network fails.
        percent: 100
      - title:
          zh: 保育舍咳嗽监测
          en: Cough monitors in nurseries
        text:
          zh: 2026 年 6 月装完，下一步是育肥舍。
          en: Completed in June 2026. Finishing barns are next.
        percent: 100
      - title:
          zh: 母猪精准饲喂
          en: Precision feeding of sows
        text:
          zh: 随老场改造同步安装。
          en: Fitted as older farms are rebuilt.
        percent: 68
      - title:
          zh: 巡检机器人
          en: Rail robots
        text:
          zh: 第三代猪舍层高不够，装不了轨道。
          en: Barns of our third design are too low for the rail.
        percent: 41
  - type: text
    title:
      zh: 花了多少，哪些没有成功
      en: What it cost, and what did not work
    paragraphs:
      - zh: 2020 年以来，公司在智能设备上累计投入 9.4 亿元，折旧和维护摊到每头猪约 14 元。生产成绩的改善还来自育种和防疫，很难单独算出设备的功劳。
        en: We have spent 940 million yuan on this equipment since 2020, and it costs about 14 yuan a pig in depreciation and upkeep. Breeding and biosecurity improved over the same years, so its share of the gains is hard to isolate.
      - zh: 我们也放弃过一些想法。猪脸识别在猪长大、弄脏以后就认不准，不如电子耳标可靠；自动冲洗机器人洗不净料槽背面，目前只用来做第一遍粗洗。
        en: We have dropped some ideas too. Face recognition failed once pigs grew or got dirty, and an electronic ear tag is more reliable. Washing robots miss the backs of troughs, so they do only the first rough pass.
  - type: quote
    text:
      zh: 系统告诉我先去看哪一栏。至于那头猪到底怎么了，还得蹲下来自己看。
      en: The system tells me which pen to go to first. To know what is wrong with the pig, I still have to crouch down and look.
    by:
      zh: 柳湾二场保育段段长
      en: Nursery supervisor, Liuwan Farm 2
  - type: callout
    text:
      zh: 其中的传感器和报警系统也对外销售，可以装在现有猪舍里。
      en: The sensors and alarms are also for sale, and fit existing barns.
    label:
      zh: 配置与价格
      en: Kits and prices
    to: /smartMonitor
