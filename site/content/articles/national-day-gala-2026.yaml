type: event
event: nationalDay
date: 2026-09-29
title:
  zh: 国庆晚会：九省场区同唱一台戏
  en: National Day gala links farms in nine provinces
summary:
  zh: 不能离场的同事通过视频连线登台，22 个节目全部由员工自编自演。
  en: Colleagues who could not leave their farms joined by video, and staff wrote and performed all 22 acts.
picInfo: /media/art/gala.svg
body:
  zh: |
    9 月 29 日晚，国庆晚会在澄禾总部举行。猪场实行封闭管理，近一半节目是在各场的食堂里演出、连线播出的。

    得票最高的是望麦饲料厂的小品《第八分钟》，讲一位操作工坚持不肯缩短灭菌时间的故事。假期值班的同事将在十月内补休。
  en: |
    This year's gala was held at the Chenghe head office on 29 September. Farms are closed sites, so nearly half the acts were beamed in from their canteens.

    The audience's favourite was The Eighth Minute, a sketch from the Wangmai mill about an operator who will not cut the sterilising time short. Those on duty over the holiday take their leave later in October.
