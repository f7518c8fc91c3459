title:
  zh: 企业文化
  en: Our culture
lead:
  zh: 做自己家人愿意吃的肉。这句话写在每座猪场的门口，也是我们拿不定主意时的标准。
  en: Make pork that we would serve at home. It is written at the gate of every farm, and it is how we settle a hard decision.
blocks:
  - type: cards
    title:
      zh: 我们看重的四件事
      en: Four things we hold to
    items:
      - title:
          zh: 说真话
          en: Tell the truth
        text:
          zh: 坏消息要比好消息传得更快。如实上报问题不扣奖金，瞒报才会。
          en: Bad news should travel faster than good. Nobody loses a bonus for reporting a problem, only for hiding one.
      - title:
          zh: 到现场
          en: Go and see
        text:
          zh: 总部管理人员每年至少驻场二十天，先看猪，再看报表。
          en: Head-office managers spend at least twenty days a year on a farm, and look at the pigs before the figures.
      - title:
          zh: 算长账
          en: Count the long cost
        text:
          zh: 猪价低的年份，不减防疫、不减环保、不减培训。
          en: In a year of low prices we do not cut biosecurity, environmental work or training.
      - title:
          zh: 教会别人
          en: Pass it on
        text:
          zh: 带出能接替自己的人，是晋升的前提。
          en: To be promoted, you must first have trained someone to do your job.
  - type: feature
    title:
      zh: 一杯茶，一本笔记
      en: A cup of tea and a notebook
    image: /media/art/training.svg
    paragraphs:
      - zh: 每年八月，新同事向师傅敬一杯茶，师傅回赠一本空白的巡栏笔记。一年之后，写满的笔记经师傅签字，才算出师。
        en: Each August, newcomers serve tea to a mentor and are handed an empty barn notebook. A year later the mentor signs the full notebook, and the apprenticeship is over.
      - zh: 我们的操作手册，大半就是从这些笔记里整理出来的。
        en: Most of our operating manual was drawn from those notebooks.
  - type: quote
    text:
      zh: 进猪舍先别开灯，站一分钟，听。
      en: Before you put the lights on, stand for a minute and listen.
    by:
      zh: 一位饲养员写给徒弟的第一句话
      en: A stock keeper’s first advice to an apprentice
