# Becomes media/video/front-line.mp4. After a change, run: npm run site:films
sceneSeconds: 6
scenes:
  - picture: /media/art/voice-keeper.svg
    caption:
      zh: 饲养员：先别开灯，站一分钟，听
      en: Stock keeper · Before the lights, stand a minute and listen
  - picture: /media/art/voice-sampler.svg
    caption:
      zh: 化验员：样品取不对，仪器再准也没用
      en: Technician · No instrument can rescue a bad sample
  - picture: /media/art/voice-driver.svg
    caption:
      zh: 冷链司机：先打冷车厢，再开门装货
      en: Driver · Chill the truck first, then open the doors
