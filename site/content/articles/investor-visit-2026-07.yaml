type: survey
date: 2026-07-15
title:
  zh: 机构投资者调研育种中心纪要
  en: Record of an investor visit to the breeding centre
summary:
  zh: 调研围绕选育目标、种源自给和疫病风险展开。
  en: Discussion covered breeding goals, self-sufficiency in stock and disease risk.
picInfo: /media/art/lab.svg
body:
  zh: |
    ## 选育最看重什么指标？

    我们看整条产业链的价值，而不是单项纪录。产仔数、生长速度、料肉比和肉质按各自的经济贡献加权。

    ## 核心群发生疫病怎么办？

    核心群分散在相距较远的场区，主要血统另有冷冻精液备份。任何一个场停用，都不会丢失品系。
  en: |
    ## What do you select for?

    For value along the whole chain, not for any single record. Litter size, growth, feed conversion and meat quality are each weighted by what they earn.

    ## What if disease reaches the nucleus herd?

    The nucleus is split among farms far apart, and the main bloodlines are also held as frozen semen. Losing any one farm would not lose a line.
