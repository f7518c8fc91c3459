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

    ## 对成本有多大影响

    玉米约占饲料成本的一半。按每公斤 12.7 元的完全成本估算，玉米便宜 4%，每公斤生猪的成本约低 0.15 元。这部分好处全行业都能得到，最终也可能被猪价下跌抵消。

    ## 我们怎样采购

    公司按生产计划分批买粮，不囤粮赌价。水分偏高的玉米先烘干再入仓，毒素超标的整车退回。小麦或大麦更划算时，配方会随之调整。以上为示例数据，不构成投资建议。
  en: |
    With the new crop arriving, maize delivered to our mills costs about 4% less than a year ago. Feed is some three fifths of the cost of a pig, and a change in grain prices takes three or four months to show in the pigs we sell.

    A wet harvest has raised the risk of mould toxins in places, so every load from those regions gets extra tests.

    ## What it does to our cost

    Maize is about half the cost of feed. On a full cost of 12.7 yuan a kilogram, maize that is 4% cheaper saves about 0.15 yuan. Every producer gets the same saving, so lower pig prices may cancel it in the end.

    ## How we buy

    We buy in lots to match production, and do not hoard grain to bet on prices. Damp maize is dried before it is stored, and a load over the toxin limit is sent back. When wheat or barley is better value, the rations change. These are sample figures and not investment advice.
