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
    - 时间与地点：2026 年 7 月 14 日，青穗育种中心，猪舍通过视频参观
    - 参加者：19 家机构的 24 位代表和 4 位个人投资者
    - 公司出席：育种负责人、首席兽医官、董事会秘书

    ## 选育最看重什么指标？

    我们看整条产业链的价值，而不是单项纪录。产仔数、生长速度、料肉比和肉质按各自的经济贡献加权。

    ## 核心群发生疫病怎么办？

    核心群分散在相距较远的场区，主要血统另有冷冻精液备份。任何一个场停用，都不会丢失品系。

    ## 种猪还需要从外面买吗？

    生产所需的母猪和公猪全部来自自己的核心群。核心群有母猪 1.2 万头，每年测定 8.6 万头。不引进活猪，也就少了一条疫病传入的途径。

    ## 育种的成果怎样体现在报表里？

    主要体现在成本里。2025 年每头母猪提供断奶仔猪 27.6 头，料肉比为 2.64。核心群的进展要三四年才能传到商品猪，所以今天的成本反映的是几年前的选择。

    ## 会扩大种猪外销吗？

    2025 年种猪与精液收入 4.2 亿元，不到总收入的 2%。我们先满足自用，有余量再外销，没有设定增长目标。

    本次活动未涉及未公开的重大信息。
  en: |
    - When and where: 14 July 2026, at the Qingsui breeding centre, with the barns seen by video
    - Who came: 24 people from 19 institutions, and four private investors
    - For the company: the head of breeding, chief veterinary officer and board secretary

    ## What do you select for?

    For value along the whole chain, not for any single record. Litter size, growth, feed conversion and meat quality are each weighted by what they earn.

    ## What if disease reaches the nucleus herd?

    The nucleus is split among farms far apart, and the main bloodlines are also held as frozen semen. Losing any one farm would not lose a line.

    ## Do you still buy in breeding stock?

    Every sow and boar that we use comes from our own nucleus, which has 12,000 sows and tests 86,000 pigs a year. Bringing in no live pigs also closes one route for disease.

    ## Where does breeding show in the accounts?

    Mostly in cost. In 2025 each sow weaned 27.6 piglets, and feed conversion was 2.64. Progress in the nucleus takes three or four years to reach market hogs, so today's cost reflects choices made some years ago.

    ## Will you sell more breeding stock?

    Stock and semen brought in 420 million yuan in 2025, under 2% of revenue. We meet our own needs first and sell what is spare, with no target for growth.

    Nothing material and unpublished was discussed.
