# Becomes media/video/four-seasons.mp4. After a change, run: npm run site:films
sceneSeconds: 5
scenes:
  - picture: /media/art/season-spring.svg
    caption:
      zh: 春 · 返青的麦田浇上沼液
      en: Spring · The young wheat gets its digestate
  - picture: /media/art/season-summer.svg
    caption:
      zh: 夏 · 湿帘全开，猪一排排睡熟
      en: Summer · The cooling pads run, and pigs sleep in rows
  - picture: /media/art/season-autumn.svg
    caption:
      zh: 秋 · 粮车排队，化验室灯火通明
      en: Autumn · Maize trucks queue, and the lab works late
  - picture: /media/art/season-winter.svg
    caption:
      zh: 冬 · 雪久久不化，保温做得好
      en: Winter · Snow lies long on a well-insulated roof
