type: industry
date: 2026-02-24
topic: sustainability
title:
  zh: 粪肥还田，先测土再施肥
  en: 'Manure on the land: test the soil first'
summary:
  zh: 粪肥是资源还是污染，取决于用量和时机。
  en: Whether manure feeds a field or fouls it comes down to dose and timing.
picInfo: /media/art/soil-test.svg
body:
  zh: |
    充分发酵的粪肥可以替代一部分化肥，但其中氮磷的比例与作物的需要并不一致。只按氮来计算用量，几年后土壤中的磷就会过量。

    稳妥的做法是每季测土、每批测肥，按先达到上限的养分确定用量，并避开雨前和土壤封冻期。

    ## 算一笔账

    假设一季小麦每亩需要补氮 14 公斤、磷 3 公斤，而沼液每立方米含可利用的氮 0.8 公斤、磷 0.3 公斤。按氮算要用 17.5 立方米，按磷算只能用 10 立方米。这时应当施 10 立方米，缺的 6 公斤氮用尿素补上。

    ## 土样怎么取

    - 在收获后、施肥前取，避开田边和堆过肥的地方
    - 沿之字形取十五个点，每点取到二十厘米深
    - 混匀后留半公斤，阴干，写明地块和前茬作物
  en: |
    Well-digested manure can replace some mineral fertiliser, but its balance of nitrogen and phosphorus is not the one crops need. Dose by nitrogen alone, and in a few years the soil holds too much phosphorus.

    The safe practice is to test the soil each season and the manure each batch, dose to whichever nutrient reaches its limit first, and never spread before rain or on frozen ground.

    ## A worked example

    Suppose a wheat crop needs 210 kg of nitrogen and 45 kg of phosphorus a hectare, and a cubic metre of digestate supplies 0.8 kg and 0.3 kg. Nitrogen would call for about 260 m³, but phosphorus allows only 150. So spread 150, and make up the missing 90 kg of nitrogen with urea.

    ## Taking the sample

    - Sample after harvest and before spreading, away from edges and old heaps.
    - Take fifteen cores in a zigzag, each 20 cm deep.
    - Mix them, dry half a kilogram in the shade, and label it with the field and last crop.
