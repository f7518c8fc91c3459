title:
  zh: 智能监测
  en: Smart monitoring
lead:
  zh: 一套装得起、看得懂的猪舍监测系统。断网时照常工作，数据归猪场自己所有。
  en: Barn monitoring that a farm can afford and understand. It works when the network is down, and the data belongs to you.
blocks:
  - type: table
    title:
      zh: 监测什么，何时报警
      en: What it watches, and when it calls
    columns:
      - zh: 对象
        en: Signal
      - zh: 采样
        en: Sampled
      - zh: 默认报警条件
        en: Default alarm
      - zh: 通知方式
        en: How you hear
    rows:
      - - zh: 供电与风机
          en: Power and fans
        - zh: 连续
          en: Continuously
        - zh: 停止 30 秒
          en: Off for 30 seconds
        - zh: 电话加现场警笛
          en: Phone call and siren
      - - zh: 温度
          en: Temperature
        - zh: 每分钟
          en: Every minute
        - zh: 偏离设定值 3℃
          en: 3°C from the set point
        - zh: 电话
          en: Phone call
      - - zh: 氨气
          en: Ammonia
        - zh: 每五分钟
          en: Every five minutes
        - zh: 高于 20 ppm
          en: Above 20 ppm
        - zh: 消息
          en: Message
      - - zh: 饮水量
          en: Drinking
        - zh: 每小时
          en: Hourly
        - zh: 比前三天少两成
          en: A fifth below the last three days
        - zh: 消息
          en: Message
      - - zh: 咳嗽
          en: Coughing
        - zh: 连续
          en: Continuously
        - zh: 连续六小时高于常态
          en: Above normal for six hours
        - zh: 通知兽医
          en: Message to the vet
  - type: chart
    title:
      zh: 饮水量比症状更早
      en: Drinking drops before symptoms show
    intro:
      zh: 一个保育单元的记录：第 5 天系统报警，第 7 天才看得出猪不舒服。
      en: One nursery room’s record. The alarm came on day 5, and the pigs first looked unwell on day 7.
    kind: line
    unit:
      zh: 升/头，按天
      en: Litres per pig, by day
    labels:
      - '1'
      - '2'
      - '3'
      - '4'
      - '5'
      - '6'
      - '7'
      - '8'
      - '9'
      - '10'
    series:
      - name:
          zh: 实际
          en: Measured
        values:
          - 2.5
          - 2.6
          - 2.7
          - 2.6
          - 2
          - 1.9
          - 1.9
          - 2.4
          - 2.9
          - 3.2
      - name:
          zh: 预期
          en: Expected
        values:
          - 2.5
          - 2.6
          - 2.7
          - 2.8
          - 2.9
          - 3
          - 3
          - 3.1
          - 3.2
          - 3.3
  - type: feature
    title:
      zh: 为猪舍而造
      en: Built for a barn
    image: /media/art/smart-barn.svg
    paragraphs:
      - zh: 传感器耐氨气腐蚀，可以直接用高压水枪冲洗。一个单元半天就能装好，不必把猪转走。
        en: The sensors stand up to ammonia and to a pressure washer. A room can be fitted in half a day, with the pigs still in it.
