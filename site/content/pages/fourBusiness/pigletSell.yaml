title:
  zh: 仔猪销售
  en: Piglets
lead:
  zh: 同一批仔猪来自同一座母猪场，日龄相差不超过七天，好养，出栏也整齐。
  en: Each batch comes from one sow farm and is born within one week, so the piglets are easy to rear and finish together.
blocks:
  - type: feature
    title:
      zh: 装车前逐头检查
      en: Checked one by one before loading
    image: /media/art/piglets.svg
    paragraphs:
      - zh: 体重不足、有疝气或跛行的仔猪不会上车。每批仔猪附免疫记录和七天内的病原检测报告，并赠送三天的原场饲料，减少换料应激。
        en: No piglet that is underweight, ruptured or lame goes on the truck. Each batch comes with its vaccination record, a test report under a week old, and three days of the feed it is used to.
  - type: live
    title:
      zh: 本周参考价
      en: This week’s guide prices
    source: pigletOffers
  - type: timeline
    title:
      zh: 接猪后的第一周
      en: Their first week with you
    items:
      - when:
          zh: 前一天
          en: Day before
        title:
          zh: 把猪舍烘热
          en: Warm the barn
        text:
          zh: 地面干透，室温升到 28℃。
          en: The floor should be dry and the room at 28°C.
      - when:
          zh: 当天
          en: Arrival
        title:
          zh: 先饮水，后喂料
          en: Water before feed
        text:
          zh: 让仔猪休息两小时，再少量多次喂料。
          en: Let them rest for two hours, then feed little and often.
      - when:
          zh: 第 4 天
          en: Day 4
        title:
          zh: 逐步换料
          en: Change feed slowly
        text:
          zh: 每天替换四分之一，留意粪便。
          en: Swap a quarter each day, and watch their dung.
      - when:
          zh: 第 7 天
          en: Day 7
        title:
          zh: 技术员回访
          en: We call
        text:
          zh: 核对采食量和成活情况，办理三包确认。
          en: Our adviser checks intake and survival, and settles any claim.
