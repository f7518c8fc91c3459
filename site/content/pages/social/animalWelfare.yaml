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
  - type: downloads
    items:
      - title:
          zh: 动物福利政策
          en: Animal welfare policy
        text:
          zh: 养殖、运输和屠宰环节的完整要求。
          en: The full rules for farm, road and plant.
        file: /media/files/policy-animal-welfare.pdf
