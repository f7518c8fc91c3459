type: event
event: apprenticeship
date: 2025-12-12
title:
  zh: 出师礼：上一届学徒交回巡栏笔记
  en: Apprentices hand back their notebooks
summary:
  zh: 356 名学徒通过考核，其中 41 人已担任段长。
  en: Of the 356 who qualified, 41 already lead a section.
picInfo: /media/art/team.svg
body:
  zh: |
    出师礼上，学徒把写满的巡栏笔记交给师傅签字。笔记中的典型病例经兽医审核后，会编入下一年的培训教材。

    暂未通过的学徒可延长三个月，也可以申请更换师傅或岗位。
  en: |
    At the closing ceremony each apprentice brings a full notebook for the mentor to sign. Once a vet has checked them, the most instructive cases go into next year's course.

    Those who have not yet passed may take three more months, or ask for another mentor or another job.
