type: party
date: 2026-10-09
title:
  zh: 党员志愿队帮助农户抢收玉米
  en: Party volunteers help bring in the maize
summary:
  zh: 连阴雨前，志愿队为 63 户缺少劳力的家庭收完了玉米。
  en: Ahead of a wet spell, volunteers finished the harvest for 63 households short of hands.
picInfo: /media/art/maize-harvest.svg
body:
  zh: |
    得知将有连续降雨，青穗饲料厂党支部组织 48 名志愿者，用三天时间帮助周边村的老人收玉米。

    饲料厂同时开放烘干塔，免费烘干湿粮 410 吨。是否把粮食卖给公司，由农户自己决定。

    需要帮助的名单由村委会提供，主要是子女在外务工的老人和家有病人的农户。志愿者分成六组，能进机器的地块联系合作社的收割机，地头窄、已经倒伏的就用手掰，共收完 380 亩。参加的都是饲料厂和机关的员工，猪场人员因防疫要求没有外出。

    刚收的玉米水分在三成左右，堆放两三天就会发热霉变。雨从第四天夜里下起，持续了八天。支部已和三个村约定，今后每年九月提前摸底，排好烘干的顺序。
  en: |
    With a week of rain forecast, the Qingsui mill's Party branch gathered 48 volunteers and spent three days picking maize for elderly neighbours.

    The mill also opened its dryer and dried 410 tonnes free of charge. Whether to sell the grain to us was left to each household.

    The village committees drew up the list, mostly old people whose children work away and families with someone ill. Six teams cleared 25 hectares, calling in the co-operative's harvester where it could go and picking narrow or flattened plots by hand. All came from the mill and offices, since farm staff cannot leave their sites.

    Fresh maize is about 30% water, and moulds within days in a heap. The rain began on the fourth night and lasted eight days. The branch has agreed with three villages to draw up the list and a drying rota each September.
