type: industry
date: 2026-11-05
topic: production
title:
  zh: 入冬后，猪舍保温与通风如何兼顾
  en: Keeping a barn both warm and fresh in winter
summary:
  zh: 为了保温而关死风口，是冬季呼吸道疾病最常见的诱因。
  en: Sealing the inlets to save heat is the commonest cause of winter coughs.
picInfo: /media/art/winter-barn.svg
body:
  zh: |
    气温下降后，不少猪场首先减少通风。湿度和氨气随之上升，猪反而更容易生病。正确的顺序是先堵住漏风、做好保温，再保证最小通风量。

    ## 每天检查三件事

    - 在猪的高度测温，昼夜温差不宜超过 3℃
    - 墙面和顶棚结露，说明通风不足
    - 猪扎堆睡觉，说明太冷或有贼风

    ## 最小通风量怎么定

    可以先按每公斤体重每小时 0.3 至 0.4 立方米估算。一个养着 300 头、平均 60 公斤的单元，每小时约需 5,400 至 7,200 立方米。再看清晨的读数：相对湿度超过 75%，或者氨气超过 20 ppm，就把通风量调高一成，第二天再测。

    进风口宁可少开几个，也要保证风速达到每秒四米左右，让冷空气贴着顶棚走，与暖空气混合后再落下来。温度仍然不够时，应当加热，而不是继续减风。
  en: |
    When the cold arrives, many farms turn the fans down first. Damp and ammonia build up, and the pigs fall ill. The better order is to stop draughts, insulate, and then hold a minimum rate of ventilation.

    ## Three daily checks

    - Measure temperature at pig height, and keep day and night within 3°C.
    - Look for condensation on walls and ceilings, a sign of too little air.
    - Watch how pigs lie: a heap means cold or a draught.

    ## Setting the minimum rate

    Start from 0.3 to 0.4 m³ an hour for each kilogram of pig. A room of 300 pigs at 60 kg then needs 5,400 to 7,200 m³ an hour. Check at dawn: if humidity is over 75% or ammonia over 20 ppm, raise the rate by a tenth and measure again next day.

    Open fewer inlets if need be, so that air enters at about 4 m a second, runs along the ceiling and mixes before it falls. If the room is still cold, add heat. Do not take away more air.
