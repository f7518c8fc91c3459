type: video
date: 2026-09-20
topic: production
title:
  zh: 短片：从田间到餐桌
  en: 'Film: from field to table'
summary:
  zh: 用二十秒看完一块猪肉经过的五个环节。
  en: The five stages behind a piece of pork, in twenty seconds.
picInfo: /media/art/farm.svg
videoInfo: /media/video/field-to-table.mp4
body:
  zh: |
    这部无声动画短片依次经过农田、饲料厂、猪舍、冷链和餐桌。粮食在饲料厂经 85℃ 灭菌，猪在装有空气过滤的猪舍里长大，猪肉在 0 至 4℃ 下送达门店。
  en: |
    This silent animation passes through field, feed mill, barn, cold chain and kitchen. Grain is sterilised at 85°C, pigs grow up in filtered air, and pork reaches the shop at 0 to 4°C.
