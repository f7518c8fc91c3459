type: media
date: 2026-06-25
topic: technology
title:
  zh: 一家养猪企业的“减豆”账
  en: One pig farmer's arithmetic on soy
summary:
  zh: 报道梳理了禾原食品把豆粕用量降到 6.2% 的十六年。
  en: The feature traces the sixteen years in which Heyuan cut soybean meal to 6.2% of its feed.
source:
  zh: 田畴周刊（虚构）
  en: Field and Furrow Weekly (fictional)
picInfo: /media/art/ration.svg
body:
  zh: |
    文章从 2009 年的第一次低蛋白日粮试验写起：猪需要的是氨基酸，而不是豆粕本身。把缺的几种补齐，多余的蛋白就可以省下来。

    作者也指出了推广的难处：中小养殖户缺少检测原料的手段，很难照搬大企业的配方。公司回应称，合作养殖户可将原料送到就近的饲料厂检测。

    报道算了一笔账：豆粕占比从 17.5% 降到 6.2%，相当于每头猪少吃 36 公斤豆粕，饲料成本降低 21 元。过程并不顺利，早期有一批猪因为缬氨酸不足而长得过肥，试验停了大半年，直到这种氨基酸的价格降下来才继续。

    受访的一位营养学者认为，氨基酸本身也要用玉米发酵生产，计算节粮效果时应当扣除。公司表示认同，并说明对外公布的只是豆粕的减少量，不等于净节约的粮食。
  en: |
    The piece opens with the first low-protein trial in 2009. Pigs need amino acids rather than soybean meal as such; supply the few that run short, and the surplus protein can go.

    The writer also sees an obstacle: small farms cannot test their ingredients, and so cannot simply copy the recipe. Heyuan replied that partner farms may send samples to the nearest mill.

    By the paper's arithmetic, going from 17.5% to 6.2% saves 36 kg of soybean meal and 21 yuan on each pig. It did not go smoothly. An early batch ran to fat for want of valine, and the trial stopped for most of a year until that amino acid became affordable.

    A nutritionist quoted in the piece points out that amino acids are themselves fermented from maize, which should be set against the saving. Heyuan agreed, and said that its figure is for soybean meal alone, not for crops saved overall.
