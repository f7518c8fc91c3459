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
        image: /media/art/sow-piglets.svg
      - title:
          zh: 咳嗽监测
          en: Cough monitor
        text:
          zh: 比人工巡栏平均早两天发现呼吸道问题。
          en: Notices breathing trouble two days before a walk-through would.
        image: /media/art/vet.svg
      - title:
          zh: 值班中心
          en: Duty room
        text:
          zh: 断电、高温等警报，三分钟内有人响应。
          en: A person answers any power or heat alarm within three minutes.
        image: /media/art/control-room.svg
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
  - type: quote
    text:
      zh: 系统告诉我先去看哪一栏。至于那头猪到底怎么了，还得蹲下来自己看。
      en: The system tells me which pen to go to first. To know what is wrong with the pig, I still have to crouch down and look.
    by:
      zh: 柳湾二场保育段段长
      en: Nursery supervisor, Liuwan Farm 2
