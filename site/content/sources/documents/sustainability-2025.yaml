# A sample document. sources/README.md explains how it is written and printed.
period: 2025
cover: /media/art/season-spring.svg
reference:
  zh: 做土地的好邻居
  en: A good neighbour to the land
body:
  zh: |
    # 这一年
    @greenHighlights
    2025 年，我们销售生猪 <pigsSold>头，同比<pigsSold change>。每公斤活重的排放为 <carbonIntensity> 公斤二氧化碳当量，排放总量则<emissions change>。本报告记录排放、饲料、员工和社区四方面的进展，也说明一项没有完成的目标。

    ## 主要进展
    - 排放：沼气和光伏提供了 <renewableShare>% 的用电。2020 年以来的强度降幅，近一半来自收集沼气。
    - 饲料：豆粕占比为 <soyShare>%，育肥后期不用豆粕的对比试验已经开始。
    - 员工：人均培训 <training> 小时，损失工时事故率同比<injuries change>。
    - 社区：根据村民的意见，为 11 座猪场加装除臭墙，调整 9 条运输线路，修复道路 17 公里。

    ## 未完成的目标：节水饮水器
    我们原计划在 2025 年底前，把老场的鸭嘴式饮水器全部换成饮水碗。这项工作没有按期完成，将推迟半年。
    原因是施工只能在空栏期进行。制定计划时，我们低估了母猪舍轮空所需的时间。让施工人员进入有猪的猪舍可以赶上进度，但会增加疫病风险，我们没有这样做。
    | 时间 | 新的安排
    | 2026 年 3 月 | 完成其余的保育舍和育肥舍
    | 2026 年 6 月 | 完成母猪舍，改造全部结束
    | 2026 年 9 月 | 向可持续发展委员会报告实测节水量

    ## 2026 年的重点
    继续改造限位栏，把屋顶光伏推广到 100 座猪场，并在青穗县的订单农田上实测种粮环节的排放。
    @sustainabilityChapters
  en: |
    # The year
    @greenHighlights
    In 2025 we sold <pigsSold> pigs, <pigsSold change>. Each kilogram of live weight carried <carbonIntensity> kg of carbon dioxide equivalent, while total emissions were <emissions change>. This report records our progress on emissions, feed, staff and community, and explains the one target that we missed.

    ## Progress
    - Emissions: biogas and solar gave <renewableShare>% of our electricity. Collecting biogas accounts for nearly half of the fall in intensity since 2020.
    - Feed: soybean meal made up <soyShare>%, and we began a trial of finishing pigs with none at all.
    - Staff: each person had <training> hours of training, and the rate of lost-time injuries was <injuries change>.
    - Community: at our neighbours' request we fitted odour walls on 11 farms, moved nine truck routes and mended 17 km of road.

    ## The target we missed: water-saving drinkers
    We meant to replace every nipple drinker on our older farms with a bowl by the end of 2025. The work will finish six months late.
    It can be done only while a barn stands empty, and we underestimated how long sow barns take to come free. Sending fitters into stocked barns would have kept the date but risked disease, and we chose not to.
    | When | The new timetable
    | March 2026 | The remaining nursery and finishing barns are done
    | June 2026 | The sow barns are done, and the work ends
    | September 2026 | The measured saving goes to the sustainability committee

    ## In 2026
    We will convert more sow stalls, bring rooftop solar to 100 farms, and measure the emissions from growing grain on contract fields in Qingsui County.
    @sustainabilityChapters
