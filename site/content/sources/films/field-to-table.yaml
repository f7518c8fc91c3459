# Becomes media/video/field-to-table.mp4. After a change, run: npm run site:films
sceneSeconds: 4
scenes:
  - picture: /media/art/harvest.svg
    caption:
      zh: 好肉从好粮开始
      en: Good pork starts with good grain
  - picture: /media/art/feed-mill.svg
    caption:
      zh: 饲料经 85℃ 灭菌 8 分钟
      en: Feed is sterilised at 85°C for 8 minutes
  - picture: /media/art/pig-house.svg
    caption:
      zh: 猪在过滤过的空气里长大
      en: Pigs grow up in filtered air
  - picture: /media/art/cold-chain.svg
    caption:
      zh: 全程保持 0 至 4℃
      en: Kept at 0 to 4°C all the way
  - picture: /media/art/dish.svg
    caption:
      zh: 禾原食品，从田间到餐桌
      en: Heyuan Foods, from field to table
