title:
  zh: 饲料加工
  en: Feed processing
lead:
  zh: 病从口入，对猪也一样。每一粒饲料都经过 85℃、8 分钟的高温灭菌，此后不再接触人手。
  en: Much of what makes a pig ill comes in with its food. Every pellet is sterilised at 85°C for 8 minutes, and nobody touches it after that.
blocks:
  - type: figures
    items:
      - value: '85'
        unit: °C
        label:
          zh: 灭菌温度
          en: Sterilising temperature
      - value: '8'
        unit:
          zh: 分钟
          en: minutes
        label:
          zh: 保温时间
          en: Held at that heat
      - value: '14'
        unit:
          zh: 座
          en: mills
        label:
          zh: 自有饲料厂
          en: Owned and run by us
      - value:
          zh: '520'
          en: '5.2'
        unit:
          zh: 万吨
          en: million t
        label:
          zh: 年产能
          en: Yearly capacity
  - type: steps
    title:
      zh: 从原粮到料槽
      en: From grain to trough
    items:
      - title:
          zh: 验粮
          en: Test
        text:
          zh: 逐车检测水分和霉菌毒素，不合格的整车退回。
          en: Every load is checked for moisture and mould toxins. One that fails goes back.
      - title:
          zh: 清理
          en: Clean
        text:
          zh: 筛选、风选、磁选，去掉尘土、碎粒和金属。
          en: Sieves, air and magnets take out dust, broken grain and metal.
      - title:
          zh: 配料
          en: Mix
        text:
          zh: 电脑按当天配方称量，微量成分扫码复核。
          en: Ingredients are weighed to the day’s recipe, and the smallest are checked by barcode.
      - title:
          zh: 灭菌
          en: Sterilise
        text:
          zh: 蒸汽加热到 85℃ 并保持 8 分钟，不达标自动回流。
          en: Steam holds the mix at 85°C for 8 minutes. Anything short of that goes round again.
      - title:
          zh: 制粒
          en: Pellet
        text:
          zh: 压成颗粒，用过滤后的空气冷却。
          en: The feed is pressed into pellets and cooled with filtered air.
      - title:
          zh: 输送
          en: Deliver
        text:
          zh: 密闭罐车停在场外，饲料经管道进入猪舍。
          en: A sealed tanker stops outside the fence, and pipes carry the feed in.
  - type: feature
    title:
      zh: 一道墙，分开生料和熟料
      en: A wall between raw and cooked
    image: /media/art/feed-mill.svg
    paragraphs:
      - zh: 灭菌器两侧是两个互不相通的车间，人员、工具和车辆各走各的门。成品区保持微正压，外面的粉尘进不来。
        en: The steriliser stands between two halves of the mill that share no doors, tools or vehicles. The finished side is kept at a slightly higher air pressure, so dust cannot drift in.
  - type: chart
    title:
      zh: 各区域的产能与产量
      en: Capacity and output by region
    intro:
      zh: 饲料厂建在猪场群的中间，每座供应周边 200 公里。我们有意留出一成多的余量，一座厂检修或封闭时，相邻的厂可以接手。
      en: Each mill stands among the farms it feeds, within 200 km. We keep over a tenth of capacity spare, so that a neighbour can take over when one mill is shut for repair or quarantine.
    kind: bar
    unit:
      zh: 万吨，2025 年
      en: Million tonnes, 2025
    labels:
      - zh: 青穗
        en: Qingsui
      - zh: 柳湾
        en: Liuwan
      - zh: 白鹭滩
        en: Bailutan
      - zh: 望麦
        en: Wangmai
    series:
      - name:
          zh: 产能
          en: Capacity
        values:
          zh:
            - 180
            - 140
            - 85
            - 115
          en:
            - 1.8
            - 1.4
            - 0.85
            - 1.15
      - name:
          zh: 产量
          en: Output
        values:
          zh:
            - 162
            - 123
            - 76
            - 99
          en:
            - 1.62
            - 1.23
            - 0.76
            - 0.99
    note:
      zh: 产量包括自用和外销。含药饲料使用单独的生产线和罐车，避免带入育肥料。
      en: Output is for our own pigs and for sale. Medicated feed has its own line and tankers, so none carries over into finisher.
  - type: table
    title:
      zh: 出厂标准
      en: What a batch must meet
    columns:
      - zh: 项目
        en: Measure
      - zh: 标准
        en: Limit
      - zh: 检验频次
        en: Checked
    rows:
      - - zh: 水分
          en: Moisture
        - zh: 不高于 13%
          en: At most 13%
        - zh: 每批
          en: Every batch
      - - zh: 粗蛋白
          en: Crude protein
        - zh: 与配方相差不超过 0.5 个百分点
          en: Within 0.5 points of the recipe
        - zh: 每批
          en: Every batch
      - - zh: 沙门氏菌
          en: Salmonella
        - zh: 不得检出
          en: None found
        - zh: 每批
          en: Every batch
      - - zh: 混合均匀度
          en: Evenness of mix
        - zh: 变异系数不高于 5%
          en: Varies by at most 5%
        - zh: 每周
          en: Weekly
      - - zh: 含粉率
          en: Fines
        - zh: 不高于 4%
          en: At most 4%
        - zh: 每班
          en: Every shift
    note:
      zh: 每批留样至保质期后两个月，客户可以申请复检。
      en: A sample of each batch is kept until two months past its date, and customers may ask for a retest.
  - type: faq
    title:
      zh: 关于高温灭菌
      en: About the heat treatment
    items:
      - title:
          zh: 加热会破坏营养吗？
          en: Does the heat destroy nutrients?
        text:
          zh: 部分维生素会损失一到两成，我们使用包被型产品并在配方中补足。酶制剂和益生菌不耐热，改在冷却后喷涂。淀粉经过熟化，反而更容易消化。
          en: Some vitamins lose 10 to 20%, so we use coated forms and allow for it. Enzymes and probiotics are sprayed on after cooling. The starch is partly cooked, which makes it easier to digest.
      - title:
          zh: 能去掉霉菌毒素吗？
          en: Does it remove mould toxins?
        text:
          zh: 不能。毒素耐热，只能在收粮时把关。2025 年有 312 车原粮因不合格被退回。
          en: No. They survive heat, so they have to be stopped at the gate. We turned away 312 loads in 2025.
      - title:
          zh: 灭菌增加多少成本？
          en: What does it cost?
        text:
          zh: 蒸汽和电合计每吨约 18 元，折合每头猪不到 6 元。
          en: About 18 yuan a tonne in steam and power, or under 6 yuan a pig.
      - title:
          zh: 中途停电怎么办？
          en: What if the power fails mid-batch?
        text:
          zh: 出料阀自动关闭，灭菌器里的物料全部回流，重新计时。操作工没有缩短时间的权限。
          en: The outlet closes, and everything in the steriliser goes round again from the start. No operator can shorten the time.
