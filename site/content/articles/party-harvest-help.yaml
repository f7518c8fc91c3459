type: party
date: 2026-10-09
title:
  zh: 党员志愿队帮助农户抢收玉米
  en: Party volunteers help bring in the maize
summary:
  zh: 连阴雨前，志愿队为 63 户缺少劳力的家庭收完了玉米。
  en: Ahead of a wet spell, volunteers finished the harvest for 63 households short of hands.
picInfo: /media/art/harvest.svg
body:
  zh: |
    得知将有连续降雨，青穗饲料厂党支部组织 48 名志愿者，用三天时间帮助周边村的老人收玉米。

    饲料厂同时开放烘干塔，免费烘干湿粮 410 吨。是否把粮食卖给公司，由农户自己决定。
  en: |
    With a week of rain forecast, the Qingsui mill's Party branch gathered 48 volunteers and spent three days picking maize for elderly neighbours.

    The mill also opened its dryer and dried 410 tonnes free of charge. Whether to sell the grain to us was left to each household.
