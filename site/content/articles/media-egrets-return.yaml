type: media
date: 2026-04-09
title:
  zh: 猪场旁边，白鹭回来了
  en: The egrets are back, next door to a pig farm
summary:
  zh: 节目走访了白鹭滩的人工湿地和住在下风向的村民。
  en: The programme visits the constructed wetland at Bailutan and the villagers who live downwind.
source:
  zh: 澄禾广播（虚构）
  en: Radio Chenghe (fictional)
picInfo: /media/art/wetland.svg
body:
  zh: |
    五年前，这里还是一片废弃的鱼塘。如今芦苇和菖蒲拦截着周边农田的径流，春季的观鸟记录里有四十多种鸟。

    受访村民说，猪舍装上除臭墙以后，夏天可以开窗了，不过清晨运猪车的声音仍然扰人。公司已在节目播出后调整了行车路线。
  en: |
    Five years ago these were abandoned fish ponds. Reeds and sweet flag now filter the run-off from nearby fields, and more than forty kinds of bird were counted this spring.

    Villagers said they can open their windows in summer now that the barns have odour scrubbers, though the dawn livestock trucks are still a nuisance. The company changed the route after the broadcast.
