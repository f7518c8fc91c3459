type: market
date: 2026-10-19
title:
  zh: 新季玉米上市，饲料成本小幅回落
  en: New-crop maize eases feed costs
summary:
  zh: 到厂价比去年同期低约 4%，但部分产区水分偏高。
  en: Delivered prices are about 4% below last year's, though some regions' grain is damp.
picInfo: /media/art/grain.svg
body:
  zh: |
    10 月以来新粮集中上市，公司各饲料厂的玉米到厂价比去年同期低约 4%。饲料约占养猪成本的六成，粮价变化通常在三到四个月后体现在出栏成本中。

    收获期多雨使部分玉米的霉菌毒素风险上升，公司已对这些产区的来粮逐车加测。
  en: |
    With the new crop arriving, maize delivered to our mills costs about 4% less than a year ago. Feed is some three fifths of the cost of a pig, and a change in grain prices takes three or four months to show in the pigs we sell.

    A wet harvest has raised the risk of mould toxins in places, so every load from those regions gets extra tests.
