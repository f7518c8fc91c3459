type: video
date: 2026-06-05
topic: sustainability
title:
  zh: 短片：猪场里的循环
  en: 'Film: closing the loop'
summary:
  zh: 粪污怎样变成沼气和肥料，再回到田里。
  en: How manure becomes biogas and fertiliser, and goes back to the land.
picInfo: /media/art/biogas.svg
videoInfo: /media/video/closing-the-loop.mp4
body:
  zh: |
    这部无声动画短片跟随粪污走完一圈：离开猪舍，在发酵罐里产出沼气，经过处理和储存，在作物需要的时候回到农田，长成下一季的饲料。
  en: |
    This silent animation follows manure round the loop. It leaves the barn, gives up its biogas in a digester, is treated and stored, and returns to the fields to grow next season's feed.
