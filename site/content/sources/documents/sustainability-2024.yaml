# A sample document. sources/README.md explains how it is written and printed.
period: 2024
cover: /media/art/season-winter.svg
reference:
  zh: 沼气与阳光
  en: Biogas and sunlight
body:
  zh: |
    # 这一年
    @greenHighlights
    2024 年猪价回升，公司实现净利润 <netProfit>元。我们把环保投入的重点放在沼气回收和屋顶光伏上，可再生能源占用电的比例从 <renewableShare before>% 提高到 <renewableShare>%。

    ## 沼气回收
    敞开的粪污储存池会不断逸出甲烷。今年，新建猪场的储存池全部加盖，老场也在空栏期陆续补装。收集的沼气用于发电，余热在冬季给发酵罐和保育舍保温。
    规模较小的猪场产气不稳定，装发电机并不划算。这些猪场的沼气用于供热，多余的经火炬燃烧，而不直接排放。

    ## 屋顶光伏
    光伏今年由试点转入推广。猪场用电最多的时候是夏季正午，风机全速运转，恰好也是光伏出力最大的时候，所发电量大部分在场内用掉。
    安装全部安排在空栏期，施工人员与饲养员走不同的通道。部分老猪舍的屋架承重不足，要先加固才能安装。

    ## 其他进展
    - 主要原粮供应商签署了供应商行为准则。
    - 抗菌药用量同比<antimicrobials change>。
    - 粪肥还田面积从 <manuredLand before>亩增加到 <manuredLand>亩。

    ## 不足与下一步
    气味仍是村民反映最多的问题。2025 年，我们将优先为离村庄近的猪场加装除臭墙，并计划在年底前把老场的饮水器全部换成节水型。
    @sustainabilityChapters
  en: |
    # The year
    @greenHighlights
    Pig prices recovered in 2024, and we made a net profit of <netProfit> yuan. Our environmental spending went first to biogas recovery and rooftop solar, and the renewable share of our electricity rose from <renewableShare before>% to <renewableShare>%.

    ## Biogas recovery
    An open manure store gives off methane all the time. This year the stores on all new farms were covered, and older farms are following as their barns come empty. The gas makes electricity, and in winter the spare heat warms digesters and nursery barns.
    Small farms give too unsteady a flow to repay a generator. They burn their gas for heat and flare the rest, so that none is simply released.

    ## Rooftop solar
    Solar moved from trial to roll-out. A farm uses most power at noon in summer, with every fan at full speed, which is just when the panels give most. So the greater part is used where it is made.
    Panels are fitted only while a barn stands empty, and fitters come and go by their own route. Some older roofs must be strengthened first.

    ## Other progress
    - Our main grain suppliers signed the supplier code of conduct.
    - Our use of antimicrobials was <antimicrobials change>.
    - The land fed with our manure grew from <manuredLand before> to <manuredLand> hectares.

    ## What fell short, and what comes next
    Odour is still what our neighbours raise most. In 2025 we will fit odour walls on the farms nearest to villages, and we aim to have water-saving drinkers on every older farm by the end of the year.
    @sustainabilityChapters
