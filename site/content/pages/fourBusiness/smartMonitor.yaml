title:
  zh: 猪舍监测系统
  en: Barn monitoring kits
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
  - type: table
    title:
      zh: 三种配置
      en: Three kits
    columns:
      - zh: 配置
        en: Kit
      - zh: 包含
        en: Includes
      - zh: 每单元（元）
        en: Yuan a room
    rows:
      - - zh: 基础
          en: Basic
        - zh: 断电和风机报警，两个温湿度探头
          en: Power and fan alarms, and two climate probes
        - 1,800
      - - zh: 标准
          en: Standard
        - zh: 另加氨气探头和水表
          en: Adds an ammonia probe and a water meter
        - 4,200
      - - zh: 健康
          en: Health
        - zh: 另加两只拾音器和咳嗽分析
          en: Adds two microphones and cough analysis
        - 6,900
    note:
      zh: 一个单元按 300 至 600 头计。每场另需一台 5,000 元的主机，可带 40 个单元。含安装和两年保修。
      en: A room holds 300 to 600 pigs. Each farm also needs one 5,000-yuan hub, which serves 40 rooms. Fitting and a two-year warranty are included.
  - type: facts
    title:
      zh: 技术参数
      en: Specifications
    items:
      - title:
          zh: 精度
          en: Accuracy
        text:
          zh: 温度 ±0.3℃，相对湿度 ±3%，氨气 ±2 ppm，水量 ±2%
          en: Temperature ±0.3°C, humidity ±3%, ammonia ±2 ppm and water ±2%
      - title:
          zh: 断电与断网
          en: Outages
        text:
          zh: 主机电池可用 12 小时，宽带中断时改用移动网络报警，本地保存 90 天数据。
          en: The hub runs for 12 hours on its battery, calls over the mobile network if broadband fails, and holds 90 days of data.
      - title:
          zh: 与现有设备连接
          en: Other equipment
        text:
          zh: 可以通过 Modbus 读取常见的环境控制器，只读取，不改动设定。数据可以随时导出为表格。
          en: It reads common climate controllers over Modbus, and never changes their settings. Data can be exported as a spreadsheet at any time.
      - title:
          zh: 后续费用
          en: Running costs
        text:
          zh: 第二年起每场每年 1,200 元。氨气探头约两年更换一次，每只 450 元。
          en: 1,200 yuan a farm from the second year. Ammonia probes last about two years and cost 450 yuan.
  - type: text
    title:
      zh: 案例：八个单元的家庭农场
      en: 'Case: a family farm with eight rooms'
    paragraphs:
      - zh: 青穗一座存栏 2,400 头的育肥场选用标准配置，连主机共 38,600 元。2025 年七月的一个凌晨，一个单元的风机跳闸，场主在一分钟内接到电话，六分钟后恢复通风。那个单元里有 300 头即将出栏的猪，价值五十多万元。
        en: A 2,400-place finishing farm in Qingsui chose the standard kit, for 38,600 yuan with the hub. One night in July 2025 a room’s fans tripped. The owner’s phone rang within a minute, and the air was moving again in six. The room held 300 market-ready pigs, worth over half a million yuan.
  - type: callout
    text:
      zh: 可以先在一个单元免费试用六十天。
      en: You can try it in one room for sixty days, free.
    label:
      zh: 申请试用
      en: Ask for a trial
    to: /contact
