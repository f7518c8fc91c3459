type: event
event: apprenticeship
date: 2025-12-12
title:
  zh: 出师礼：上一届学徒交回巡栏笔记
  en: Apprentices hand back their notebooks
summary:
  zh: 356 名学徒通过考核，其中 41 人已担任段长。
  en: Of the 356 who qualified, 41 already lead a section.
picInfo: /media/art/notebook.svg
body:
  zh: |
    出师礼上，学徒把写满的巡栏笔记交给师傅签字。笔记中的典型病例经兽医审核后，会编入下一年的培训教材。

    暂未通过的学徒可延长三个月，也可以申请更换师傅或岗位。

    ## 考的是什么

    这一届共有 392 人参加考核。上午在猪舍里进行，考官事先调乱一处通风设定，看学徒能否从猪的表现中发现；下午是答辩，学徒要从自己的笔记里挑出一次判断失误，讲清当时漏看了什么。

    未通过的 36 人中，多数卡在成本核算。培训学院因此决定，从下一届起把这门课由最后一个月提前到第三个月，让学徒边养边算。
  en: |
    At the closing ceremony each apprentice brings a full notebook for the mentor to sign. Once a vet has checked them, the most instructive cases go into next year's course.

    Those who have not yet passed may take three more months, or ask for another mentor or another job.

    ## The test

    In all, 392 took it. In the morning an examiner upsets one ventilation setting, to see whether the apprentice can tell from the pigs. In the afternoon each picks a mistake from their own notebook and explains what they missed.

    Most of the 36 who did not pass fell down on costing. The college will move that course from the last month to the third, so that apprentices cost a batch while they raise it.
