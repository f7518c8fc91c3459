type: video
date: 2026-01-28
topic: people
title:
  zh: 合集：一线岗位的一句话
  en: 'Collection: one line from the front line'
summary:
  zh: 三个岗位，各自最想告诉新人的一件事。
  en: What three jobs most want a newcomer to know.
isCollect: true
picInfo: /media/art/voice-sampler.svg
videoInfo: /media/video/front-line.mp4
body:
  zh: |
    这些话摘自新员工培训的课堂笔记。

    - 饲养员：进猪舍先别开灯，站一分钟，听。
    - 化验员：样品取得不对，仪器再准也没有用。
    - 冷链司机：先把车厢打冷，再开门装货。

    这部无声动画依次走进清晨的猪舍、饲料厂的化验室和工厂的装车月台。
  en: |
    These are taken from the notes of our induction course.

    - Stock keeper: before you put the lights on, stand for a minute and listen.
    - Laboratory technician: no instrument can rescue a badly taken sample.
    - Cold-chain driver: chill the truck first, then open the doors.

    This silent animation visits a barn before dawn, a mill’s laboratory and a plant’s loading bay.
