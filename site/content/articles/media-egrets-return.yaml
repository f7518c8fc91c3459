type: media
date: 2026-04-09
topic: sustainability
title:
  zh: 猪场旁边，白鹭回来了
  en: The egrets are back, next door to a pig farm
summary:
  zh: 节目走访了白鹭滩的人工湿地和住在下风向的村民。
  en: The programme visits the constructed wetland at Bailutan and the villagers who live downwind.
source:
  zh: 澄禾广播（虚构）
  en: Radio Chenghe (fictional)
picInfo: /media/art/birdwatch.svg
body:
  zh: |
    五年前，这里还是一片废弃的鱼塘。如今芦苇和菖蒲拦截着周边农田的径流，春季的观鸟记录里有四十多种鸟。

    受访村民说，猪舍装上除臭墙以后，夏天可以开窗了，不过清晨运猪车的声音仍然扰人。公司已在节目播出后调整了行车路线。

    节目还采访了当地观鸟协会。志愿者从 2022 年起每年春天沿同一条路线计数，鸟类从 14 种增加到 43 种，今年第一次记录到白鹭在芦苇丛旁的柳树上筑巢。协会同时提醒，一片湿地说明不了整条河的情况，希望公司公开下游的水质数据。

    公司回应说，监测结果目前每季度张贴在村务公开栏，任何人也可以写信到 esg@example.com 索取。
  en: |
    Five years ago these were abandoned fish ponds. Reeds and sweet flag now filter the run-off from nearby fields, and more than forty kinds of bird were counted this spring.

    Villagers said they can open their windows in summer now that the barns have odour scrubbers, though the dawn livestock trucks are still a nuisance. The company changed the route after the broadcast.

    The programme also spoke to the local birdwatching society, whose volunteers have walked the same route each spring since 2022. Their count has risen from 14 species to 43, and this year egrets nested in the willows for the first time. The society cautioned that one wetland says little about a whole river, and asked the company to publish its downstream water tests.

    Heyuan replied that results are posted in the village each quarter, and that anyone may ask for them at esg@example.com.
