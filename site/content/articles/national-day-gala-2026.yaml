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

    ## 在猪舍之间排练

    压轴的合唱由九个省的 140 名员工完成。由于不能串场，他们各自在宿舍里录下自己的声部，再由总部的一位软件工程师合成，直到演出当晚才第一次听到完整的效果。道具和服装进场前同样要消毒，所以大多是用场里现成的纸箱和旧工作服做的。

    晚会还为 112 位工作满二十年的同事颁发了纪念章。约一万八千名员工和家属在线观看，夜班同事可以在内部平台收看回放。
  en: |
    This year's gala was held at the Chenghe head office on 29 September. Farms are closed sites, so nearly half the acts were beamed in from their canteens.

    The audience's favourite was The Eighth Minute, a sketch from the Wangmai mill about an operator who will not cut the sterilising time short. Those on duty over the holiday take their leave later in October.

    ## Rehearsing between barns

    The closing chorus was sung by 140 people in nine provinces. Unable to meet, they recorded their parts in their rooms for a software engineer at head office to mix, and first heard the whole on the night. Props have to be disinfected like anything else, so most were made from boxes and old overalls already on the farm.

    Medals went to 112 colleagues with twenty years' service. Some 18,000 staff and relatives watched online, and the night shift can see the recording.
