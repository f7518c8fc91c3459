type: responsibility
date: 2026-04-15
title:
  zh: 田间课堂开到第 200 期
  en: The field school holds its 200th class
summary:
  zh: 农艺师在地头教农户看土壤化验单、算施肥量。
  en: Agronomists teach growers to read a soil test and work out a dose, at the edge of the field.
picInfo: /media/art/field-class.svg
body:
  zh: |
    第 200 期田间课堂在望麦县的一块麦田里举行。同一块地一半按老习惯施肥，一半按测土结果施用粪肥，农户自己比较长势。

    去年的对比田里，两边产量相当，而测土的一半每亩少花了 110 元化肥钱。

    ## 一堂课讲三件事

    这一期来了 46 位农户，每人带着自家地里的一袋土。农艺师先教大家看化验单上的氮、磷、钾和有机质，再按目标产量算出还缺多少，最后到出水口练习兑水。不少人发现，自己的地里磷已经偏高，多年来买的复合肥有一部分是白花钱。

    田间课堂始于 2017 年，在春播和秋播前集中开课，不收费，也不推销任何产品。一个村凑够二十人，就可以拨打 400-000-0012 约课。
  en: |
    The 200th class met in a wheat field in Wangmai County. Half of it is fertilised by habit and half with manure dosed from a soil test, and growers judge the difference for themselves.

    In last year's plots the two halves yielded alike, and the tested half spent 1,650 yuan a hectare less on fertiliser.

    ## Three things in one class

    Forty-six growers came, each with a bag of their own soil. They learned to read nitrogen, phosphorus, potassium and organic matter from a report, to work out what their target yield still needs, and to dilute digestate at the outlet. Many found that their land already has too much phosphorus, and that some of the compound fertiliser they buy is wasted.

    The school began in 2017, and meets mostly before spring and autumn sowing. It is free and sells nothing. Any village that can gather twenty people may book a class on 400-000-0012.
