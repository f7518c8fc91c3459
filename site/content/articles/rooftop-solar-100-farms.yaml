type: company
date: 2026-07-21
topic: sustainability
title:
  zh: 第 100 个猪场屋顶光伏并网
  en: Rooftop solar goes live on our 100th farm
summary:
  zh: 光伏发电最多的正午，恰好也是猪舍风机最耗电的时候。
  en: The panels peak at midday, just when the barn fans need the most power.
picInfo: /media/art/solar.svg
body:
  zh: |
    7 月 21 日，望麦六场的屋顶光伏并网发电，公司装有光伏的猪场达到 100 个。夏季通风占猪场用电的一半以上，与光伏的出力曲线基本重合，所发电量有 86% 在场内直接用掉。

    光伏板还给屋面遮了阴。同一场区内，装板猪舍午后的吊顶温度比未装板的低约 3℃。

    为了不破坏生物安全，所有安装都安排在空栏期进行，施工人员与饲养员走不同的通道。

    望麦六场装机 1.2 兆瓦，预计年发电 140 万千瓦时，约七年收回投资。其余猪场中，有三十多座的屋架承重不足，要等改造时一并加固。公司的目标是到 2030 年，一半用电来自光伏和沼气，2025 年这一比例为 31%。
  en: |
    The array at Wangmai Farm 6 was connected on 21 July, making 100 farms with solar roofs. Ventilation takes over half of a farm's summer electricity and rises and falls with the sun, so 86% of the output is used on the spot.

    The panels also shade the roof. On summer afternoons the ceiling void of a covered barn is about 3°C cooler than that of a bare one next door.

    To protect the herd, all fitting is done while barns stand empty, and the fitters never share an entrance with stock keepers.

    The 1.2 MW array should make 1.4 GWh a year and pay for itself in about seven. Over thirty of the remaining farms have roofs too weak for panels, and must wait to be refitted. We aim to get half our electricity from solar and biogas by 2030, up from 31% in 2025.
