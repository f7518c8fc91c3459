# A sample document. sources/README.md explains how it is written and printed.
period: 2025
reference:
  zh: 制度编号 E-02
  en: Policy E-02
body:
  zh: |
    # 范围与目标
    - 本政策适用于公司全部场区，场长或厂长是第一责任人。
    - 到 2030 年，每出栏一头猪的用水量从 2020 年的 <waterPerPig 2020> 立方米降至 <waterPerPig 2030> 立方米。不得以限制猪只饮水的方式节水。

    # 取水计量
    - 取水须有许可，且不得超过许可量。新建项目须先评估对村庄用水的影响。
    - 每个场区分别计量饮水、冲洗和生活用水，每个猪舍单元单独装表。
    - 夜间流量异常时自动报警，场区应在次日查明原因。

    # 节约用水
    - 新建猪舍使用饮水碗，老场在空栏期更换。清洗猪舍应先浸泡，再用高压水冲洗。
    - 处理后的中水优先用于除臭墙和绿化，不得用作饮水。

    # 防止污染
    - 雨水与污水分流。储存池须做防渗处理，并在雨季前留足容量。
    - 河道两侧留出不施肥的缓冲带。

    # 地下水监测
    - 场区上下游均设监测井，由第三方每季度取样，结果在村务公开栏张贴。
    - 结果异常时立即暂停附近的还田作业、排查原因，并告知主管部门和村民。
    @policyReview
  en: |
    # Scope and target
    - This policy covers every site, and each site's manager answers for it.
    - By 2030 we will cut the water used for each pig sold from <waterPerPig 2020> cubic metres in 2020 to <waterPerPig 2030>. Water is never saved by limiting what pigs drink.

    # Metering
    - Water is drawn only under a permit, and within it. A new project first assesses its effect on village supplies.
    - Each site meters drinking, washing and domestic water separately, and each barn unit has its own meter.
    - An unusual flow at night raises an alarm, and the site finds the cause the next day.

    # Saving water
    - New barns have drinking bowls, and older ones get them while they stand empty. Barns are soaked before they are pressure-washed.
    - Treated water goes first to odour walls and planting, and is never used for drinking.

    # Preventing pollution
    - Rain is kept apart from effluent. Every store is lined, and has room to spare before the rainy season.
    - A strip along each watercourse is left unfertilised.

    # Watching groundwater
    - There are wells above and below each site. An outside laboratory samples them every quarter, and the results go on the village notice board.
    - If a result is unusual, we stop spreading nearby at once, look for the cause, and tell the regulator and our neighbours.
    @policyReview
