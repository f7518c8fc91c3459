type: responsibility
date: 2026-04-15
title:
  zh: 田间课堂开到第 200 期
  en: The field school holds its 200th class
summary:
  zh: 农艺师在地头教农户看土壤化验单、算施肥量。
  en: Agronomists teach growers to read a soil test and work out a dose, at the edge of the field.
picInfo: /media/art/fields.svg
body:
  zh: |
    第 200 期田间课堂在望麦县的一块麦田里举行。同一块地一半按老习惯施肥，一半按测土结果施用粪肥，农户自己比较长势。

    去年的对比田里，两边产量相当，而测土的一半每亩少花了 110 元化肥钱。
  en: |
    The 200th class met in a wheat field in Wangmai County. Half of it is fertilised by habit and half with manure dosed from a soil test, and growers judge the difference for themselves.

    In last year's plots the two halves yielded alike, and the tested half spent 110 yuan less per mu on fertiliser.
