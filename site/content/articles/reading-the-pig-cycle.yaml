type: industry
date: 2026-05-27
title:
  zh: 看懂猪周期：为什么要盯着母猪
  en: 'Reading the pig cycle: why everyone counts sows'
summary:
  zh: 今天配种的母猪，决定的是约十个月后的猪肉供应。
  en: A sow mated today sets the supply of pork about ten months from now.
picInfo: /media/art/chart.svg
body:
  zh: |
    母猪怀孕约 114 天，仔猪出生后再养六个月左右出栏。价格高时大家同时补栏，十个月后供应集中到来，价格随之下跌，这就是猪周期。

    只看母猪数量也会误判。每头母猪提供的仔猪逐年增多，同样的存栏如今意味着更多的猪肉。对养殖者来说，把成本降下来比猜中拐点更可靠。
  en: |
    A sow carries her litter for about 114 days, and the piglets take some six months to reach market. When prices are high everyone expands at once; ten months later the pigs all arrive together and prices fall. That is the pig cycle.

    Sow numbers alone can mislead. Each sow weans more piglets every year, so the same herd now means more pork. For a farmer, lowering costs is a surer plan than guessing the turn.
