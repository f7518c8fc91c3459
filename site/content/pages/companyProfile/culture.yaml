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
    image: /media/art/notebook.svg
    paragraphs:
      - zh: 每年八月，新同事向师傅敬一杯茶，师傅回赠一本空白的巡栏笔记。一年之后，写满的笔记经师傅签字，才算出师。
        en: Each August, newcomers serve tea to a mentor and are handed an empty barn notebook. A year later the mentor signs the full notebook, and the apprenticeship is over.
      - zh: 我们的操作手册，大半就是从这些笔记里整理出来的。
        en: Most of our operating manual was drawn from those notebooks.
  - type: table
    title:
      zh: 落到制度上是什么样
      en: What that means in practice
    intro:
      zh: 价值观只有在和利益冲突时才看得出真假。下面是员工手册里的几条规定。
      en: Values show only when they cost something. These rules are from the staff handbook.
    columns:
      - zh: 遇到的情况
        en: When
      - zh: 公司的规定
        en: The rule
    rows:
      - - zh: 自己操作失误，可能带进病原
          en: You may have let disease in by mistake
        - zh: 两小时内上报的不追责，损失由公司承担
          en: Report it within two hours and there is no penalty; the company bears the loss
      - - zh: 兽医叫停销售，场长不同意
          en: The vet stops a sale and the manager objects
        - zh: 先停，再由首席兽医官复核；停售期间不考核销量
          en: The sale stops until the chief veterinary officer has reviewed it, and sales targets are suspended
      - - zh: 一线员工提出改进建议
          en: Someone on the front line suggests a change
        - zh: 十天内答复；被采纳的，奖励第一年节约额的 5%
          en: An answer within ten days and, if it is adopted, 5% of the first year’s saving
      - - zh: 对考核结果有异议
          en: You disagree with your appraisal
        - zh: 可以越级申诉，原考核人不参加复核
          en: Appeal over your manager’s head; the first appraiser takes no part
  - type: quote
    text:
      zh: 进猪舍先别开灯，站一分钟，听。
      en: Before you put the lights on, stand for a minute and listen.
    by:
      zh: 一位饲养员写给徒弟的第一句话
      en: A stock keeper’s first advice to an apprentice
  - type: text
    title:
      zh: 员工怎么看
      en: What our people say
    paragraphs:
      - zh: 每年十一月，公司请外部机构做一次不记名调查，结果向全员公布。2025 年有 21,300 人作答：86% 的人表示敢于向上级报告坏消息，81% 的人愿意介绍亲友来工作。得分最低的是休假安排，只有 58% 的人满意。
        en: Each November an outside firm runs an anonymous survey, and everyone sees the results. In 2025, 21,300 people replied. Of those, 86% felt safe bringing bad news to a manager and 81% would recommend us to a friend. Leave scored lowest, with only 58% satisfied.
      - zh: 为此，柳湾区域从 2026 年起试行工作十二天、休息三天的短周期排班，员工可以在两种排班中自选。
        en: In response, the Liuwan region began a trial in 2026 of twelve days on and three off, which staff may choose instead of the usual rota.
