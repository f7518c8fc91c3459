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
  en: |
    On 10 August this year's 420 graduates each served tea to a mentor, and were handed an empty barn notebook in return. No mentor takes more than two apprentices.

    To qualify, an apprentice must raise one batch of pigs unaided and explain everything that went wrong along the way. Half of the mentor's allowance is paid on that day.
