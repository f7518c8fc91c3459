type: video
date: 2026-03-20
topic: production
title:
  zh: 合集：青穗农场的四季
  en: 'Collection: four seasons at Qingsui'
summary:
  zh: 员工用一年时间记下的四个片段。
  en: Four moments noted by the farm's staff over one year.
picInfo: /media/art/season-summer.svg
isCollect: true
videoInfo: /media/video/four-seasons.mp4
body:
  zh: |
    青穗是禾原起步的地方。我们请场里的同事各选一个最能代表季节的时刻。

    - 春：返青的麦田第一次浇上沼液，田埂上插着测土的小旗。
    - 夏：午后湿帘全开，猪在凉风里一排排睡熟。
    - 秋：送玉米的车在饲料厂门口排队，化验室的灯亮到半夜。
    - 冬：雪落在屋顶上久久不化，说明保温做得好。

    这部无声动画把四个片段连在一起，每个季节五秒。
  en: |
    Qingsui is where Heyuan began. We asked the people who work there to choose the moment that best stands for each season.

    - Spring: the greening wheat gets its first digestate, with soil-test flags along the banks.
    - Summer: the cooling pads run all afternoon and the pigs sleep in rows.
    - Autumn: maize trucks queue at the mill, and the laboratory works until midnight.
    - Winter: snow lies long on the roofs, which shows the insulation is sound.

    This silent animation joins the four moments, with five seconds for each season.
