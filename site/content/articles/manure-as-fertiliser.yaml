type: industry
date: 2026-02-24
title:
  zh: 粪肥还田，先测土再施肥
  en: 'Manure on the land: test the soil first'
summary:
  zh: 粪肥是资源还是污染，取决于用量和时机。
  en: Whether manure feeds a field or fouls it comes down to dose and timing.
picInfo: /media/art/fields.svg
body:
  zh: |
    充分发酵的粪肥可以替代一部分化肥，但其中氮磷的比例与作物的需要并不一致。只按氮来计算用量，几年后土壤中的磷就会过量。

    稳妥的做法是每季测土、每批测肥，按先达到上限的养分确定用量，并避开雨前和土壤封冻期。
  en: |
    Well-digested manure can replace some mineral fertiliser, but its balance of nitrogen and phosphorus is not the one crops need. Dose by nitrogen alone, and in a few years the soil holds too much phosphorus.

    The safe practice is to test the soil each season and the manure each batch, dose to whichever nutrient reaches its limit first, and never spread before rain or on frozen ground.
