title:
  zh: 动物福利
  en: Animal welfare
lead:
  zh: 猪聪明、好奇，也会害怕。我们靠它们谋生，就应当让它们从出生到最后都少受苦。
  en: Pigs are clever and curious, and they feel fear. We make our living from them, and owe them as little suffering as possible from first to last.
blocks:
  - type: facts
    title:
      zh: 从猪舍到工厂
      en: From barn to plant
    items:
      - title:
          zh: 驱赶
          en: Handling
        text:
          zh: 只用挡板和响拍，禁止电棒和踢打。
          en: Boards and rattles only. Electric prods and blows are forbidden.
      - title:
          zh: 运输
          en: Transport
        text:
          zh: 到自有工厂的车程不超过四小时，夏季避开正午。
          en: No journey to our own plants takes over four hours, and none is at midday in summer.
      - title:
          zh: 待宰
          en: Resting
        text:
          zh: 到厂后与同伴一起休息至少两小时，有饮水和淋浴。
          en: Pigs rest for at least two hours with their pen-mates, with water and a shower.
      - title:
          zh: 屠宰
          en: Slaughter
        text:
          zh: 每一头都先致昏并经确认，录像由福利专员每天抽查。
          en: Every pig is stunned first and checked. A welfare officer reviews video daily.
  - type: feature
    title:
      zh: 运猪车上的规矩
      en: On the road
    image: /media/art/livestock-truck.svg
    paragraphs:
      - zh: 每头 120 公斤的猪至少有 0.5 平方米，可以同时躺下。车厢有防滑地板、饮水和风扇，气温超过 30℃ 时少装一成，改在夜间运输。不能自己走上车的猪不得装运，由兽医在场内处理。
        en: A 120 kg pig has at least 0.5 m², so that all can lie down. Trucks have non-slip floors, water and fans, and above 30°C they carry a tenth fewer and travel at night. A pig that cannot walk aboard does not travel, and the vet sees to it on the farm.
  - type: progress
    title:
      zh: 做到了多少
      en: How far we have come
    items:
      - title:
          zh: 接触活猪的员工通过福利考核
          en: Handlers who have passed welfare training
        text:
          zh: 每年复训，未通过者不得上岗。
          en: It is repeated yearly, and nobody handles pigs without it.
        percent: 100
      - title:
          zh: 配有玩具的栏位
          en: Pens with things to chew and root
        text:
          zh: 其余栏位将在 2027 年配齐。
          en: The rest will have them in 2027.
        percent: 86
      - title:
          zh: 群养的妊娠母猪
          en: Pregnant sows in groups
        text:
          zh: 其余仍使用限位栏，目标是 2030 年全部改完。
          en: The others are still in stalls, which we aim to remove by 2030.
        percent: 44
      - title:
          zh: 不断尾的仔猪
          en: Piglets with undocked tails
        text:
          zh: 仍在试点，咬尾问题还没有可靠的解决办法。
          en: 'Still a trial: we have no reliable answer to tail biting yet.'
        percent: 8
  - type: table
    title:
      zh: 从猪身上看到的结果
      en: Outcomes, measured on the pigs
    intro:
      zh: 设施齐全不等于猪过得好，所以我们同时统计这些结果，并纳入场长和厂长的考核。
      en: Good equipment does not prove a good life, so we also count these outcomes. Farm and plant managers are appraised on them.
    columns:
      - zh: 指标
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 断奶前死亡率
          en: Died before weaning
        - 10.8%
        - 10.1%
        - 9.4%
      - - zh: 母猪跛行率
          en: Lame sows
        - 5.2%
        - 4.6%
        - 4.1%
      - - zh: 宰前有咬尾伤
          en: Bitten tails at slaughter
        - 1.9%
        - 1.6%
        - 1.4%
      - - zh: 运输途中死亡率
          en: Died in transit
        - 0.09%
        - 0.07%
        - 0.06%
      - - zh: 一次致昏成功率
          en: Stunned at the first attempt
        - 99.5%
        - 99.7%
        - 99.8%
      - - zh: 群养的妊娠母猪
          en: Pregnant sows in groups
        - 31%
        - 38%
        - 44%
    note:
      zh: 涵盖全部自营猪场和四座屠宰厂。卖给其他企业的活猪，交接之后的情况不在其中。
      en: Covers all our farms and four plants. Pigs sold live are counted only until they change hands.
  - type: feature
    title:
      zh: 母猪群养为什么慢
      en: Why group housing is slow
    image: /media/art/sow-feeder.svg
    paragraphs:
      - zh: 群养的母猪可以走动、结伴，但也会争食打斗，需要配上能识别个体的饲喂站。同样的猪舍改成群养后要少养约一成半的母猪，而且只能在空栏期施工。
        en: Sows in groups can walk about and keep company, but they fight over food unless each is fed by an electronic station. A converted barn holds about 15% fewer sows, and the work can be done only while it is empty.
      - zh: 照过去两年每年六七个百分点的速度，到 2030 年只能完成约四分之三。董事会已要求把改造速度提高到每年十一个百分点以上。分娩和哺乳期的母猪目前仍使用产床。
        en: At the six or seven points a year we have managed, we would be only three quarters done by 2030. The board has asked for more than eleven points a year. Sows still farrow and nurse in crates.
  - type: text
    title:
      zh: 谁来监督
      en: Who checks
    paragraphs:
      - zh: 首席兽医官对动物福利负责，每半年向董事会可持续发展委员会报告。每座猪场每年接受一次不预先通知的福利检查。2025 年有 7 名员工因粗暴赶猪被调离岗位，2 人被解除劳动合同。
        en: The chief veterinary officer answers for welfare, and reports twice a year to the board’s sustainability committee. Every farm has one unannounced inspection a year. In 2025, seven people were taken off animal work for rough handling, and two were dismissed.
  - type: downloads
    items:
      - title:
          zh: 动物福利政策
          en: Animal welfare policy
        text:
          zh: 养殖、运输和屠宰环节的完整要求。
          en: The full rules for farm, road and plant.
        file:
          zh: /media/files/policy-animal-welfare.pdf
          en: /media/files/policy-animal-welfare-en.pdf
