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
