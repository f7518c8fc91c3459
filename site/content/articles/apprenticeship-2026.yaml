type: event
event: apprenticeship
date: 2026-08-10
title:
  zh: 拜师仪式：420 名新员工有了自己的师傅
  en: 420 newcomers meet their mentors
summary:
  zh: 一杯茶、一本巡栏笔记，开始为期一年的师徒之约。
  en: A cup of tea and a barn notebook begin a year's apprenticeship.
picInfo: /media/art/training.svg
body:
  zh: |
    8 月 10 日，今年入职的 420 名毕业生向师傅敬茶，师傅回赠一本空白的巡栏笔记。每位师傅最多带两名徒弟。

    出师的标准是独立带完一批猪，并能讲清每一次异常的原因。师傅的津贴有一半在徒弟出师后发放。

    ## 这一年学什么

    学徒先在总部培训两周，再到配种、产房、保育和育肥四个工段轮岗，最后选定一个工段独立带猪。每周有半天不排班，用来和师傅一起翻看笔记。今年的新人中，畜牧兽医专业的占六成，其余来自机电、食品和计算机等专业。

    师傅须有三年以上一线经验，并通过带教考试。今年的 236 位师傅中，有 58 位是第一次带徒弟。
  en: |
    On 10 August this year's 420 graduates each served tea to a mentor, and were handed an empty barn notebook in return. No mentor takes more than two apprentices.

    To qualify, an apprentice must raise one batch of pigs unaided and explain everything that went wrong along the way. Half of the mentor's allowance is paid on that day.

    ## What the year holds

    After two weeks at head office, apprentices work through mating, farrowing, nursery and finishing, then choose one in which to raise a batch. Half a day each week is kept free to go over the notebook. Six in ten of this year's intake studied animal science or veterinary medicine, and the rest engineering, food or computing.

    A mentor needs three years on the front line and must pass a teaching test. Of this year's 236, 58 are doing it for the first time.
