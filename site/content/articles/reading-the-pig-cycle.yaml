type: industry
date: 2026-05-27
topic: market
title:
  zh: 看懂猪周期：为什么要盯着母猪
  en: 'Reading the pig cycle: why everyone counts sows'
summary:
  zh: 今天配种的母猪，决定的是约十个月后的猪肉供应。
  en: A sow mated today sets the supply of pork about ten months from now.
picInfo: /media/art/pig-cycle.svg
body:
  zh: |
    母猪怀孕约 114 天，仔猪出生后再养六个月左右出栏。价格高时大家同时补栏，十个月后供应集中到来，价格随之下跌，这就是猪周期。

    只看母猪数量也会误判。每头母猪提供的仔猪逐年增多，同样的存栏如今意味着更多的猪肉。对养殖者来说，把成本降下来比猜中拐点更可靠。

    ## 再看三个信号

    - 仔猪价格：反映养殖户对半年后的预期，跌破成本往往是母猪开始减少的前兆
    - 出栏体重：持续上升说明有人压栏，眼前的供应少了，以后的供应却更多
    - 冻肉库存：库存高的时候，即使生猪减少，价格也涨不快

    季节因素会叠加在周期之上。春节后通常是需求最淡的时候，入冬腌腊则最旺，所以应当与去年同月比较。做计划时不妨假定低价持续一年半，看看手里的现金是否撑得过去。
  en: |
    A sow carries her litter for about 114 days, and the piglets take some six months to reach market. When prices are high everyone expands at once; ten months later the pigs all arrive together and prices fall. That is the pig cycle.

    Sow numbers alone can mislead. Each sow weans more piglets every year, so the same herd now means more pork. For a farmer, lowering costs is a surer plan than guessing the turn.

    ## Three more signals

    - Piglet prices show what farmers expect in six months. When they fall below cost, sow culls tend to follow.
    - Rising slaughter weights mean pigs are being held back: less pork now, and more later.
    - High frozen stocks slow any rise in price, even when pigs are short.

    The seasons sit on top of the cycle. Demand is weakest after the Spring Festival and strongest in the winter curing season, so compare a month with the same month last year. When planning, assume eighteen months of low prices and see whether your cash would last.
