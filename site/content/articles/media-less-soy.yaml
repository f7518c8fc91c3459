type: media
date: 2026-06-25
title:
  zh: 一家养猪企业的“减豆”账
  en: One pig farmer's arithmetic on soy
summary:
  zh: 报道梳理了禾原食品把豆粕用量降到 6.2% 的十六年。
  en: The feature traces the sixteen years in which Heyuan cut soybean meal to 6.2% of its feed.
source:
  zh: 田畴周刊（虚构）
  en: Field and Furrow Weekly (fictional)
picInfo: /media/art/feed-mill.svg
body:
  zh: |
    文章从 2009 年的第一次低蛋白日粮试验写起：猪需要的是氨基酸，而不是豆粕本身。把缺的几种补齐，多余的蛋白就可以省下来。

    作者也指出了推广的难处：中小养殖户缺少检测原料的手段，很难照搬大企业的配方。公司回应称，合作养殖户可将原料送到就近的饲料厂检测。
  en: |
    The piece opens with the first low-protein trial in 2009. Pigs need amino acids rather than soybean meal as such; supply the few that run short, and the surplus protein can go.

    The writer also sees an obstacle: small farms cannot test their ingredients, and so cannot simply copy the recipe. Heyuan replied that partner farms may send samples to the nearest mill.
