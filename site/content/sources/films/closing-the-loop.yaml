# Becomes media/video/closing-the-loop.mp4. After a change, run: npm run site:films
sceneSeconds: 4
scenes:
  - picture: /media/art/farm.svg
    caption:
      zh: 粪污经密闭管道离开猪舍
      en: Manure leaves the barn in sealed pipes
  - picture: /media/art/biogas.svg
    caption:
      zh: 发酵产生的沼气用来供热发电
      en: Its biogas gives heat and power
  - picture: /media/art/water-treatment.svg
    caption:
      zh: 沼液经过处理，储存待用
      en: What is left is treated and stored
  - picture: /media/art/fields.svg
    caption:
      zh: 回到田里，长成下一季的饲料
      en: Back on the land, it grows next season's feed
