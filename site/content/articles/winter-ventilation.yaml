type: industry
date: 2026-11-05
title:
  zh: 入冬后，猪舍保温与通风如何兼顾
  en: Keeping a barn both warm and fresh in winter
summary:
  zh: 为了保温而关死风口，是冬季呼吸道疾病最常见的诱因。
  en: Sealing the inlets to save heat is the commonest cause of winter coughs.
picInfo: /media/art/pig-house.svg
body:
  zh: |
    气温下降后，不少猪场首先减少通风。湿度和氨气随之上升，猪反而更容易生病。正确的顺序是先堵住漏风、做好保温，再保证最小通风量。

    ## 每天检查三件事

    - 在猪的高度测温，昼夜温差不宜超过 3℃
    - 墙面和顶棚结露，说明通风不足
    - 猪扎堆睡觉，说明太冷或有贼风
  en: |
    When the cold arrives, many farms turn the fans down first. Damp and ammonia build up, and the pigs fall ill. The better order is to stop draughts, insulate, and then hold a minimum rate of ventilation.

    ## Three daily checks

    - Measure temperature at pig height, and keep day and night within 3°C.
    - Look for condensation on walls and ceilings, a sign of too little air.
    - Watch how pigs lie: a heap means cold or a draught.
