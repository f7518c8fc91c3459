type: company
date: 2026-04-22
topic: sustainability
title:
  zh: 2025 年可持续发展报告发布
  en: Our 2025 sustainability report is out
summary:
  zh: 每公斤活重的温室气体排放降至 0.98 公斤，报告也列出了未完成的目标。
  en: Emissions fell to 0.98 kg per kilogram of live weight. The report also lists the target we missed.
picInfo: /media/art/green-ledger.svg
body:
  zh: |
    公司今天发布 2025 年可持续发展报告。每公斤生猪活重的温室气体排放为 0.98 公斤二氧化碳当量，2020 年为 1.26 公斤。降幅主要来自低蛋白日粮和沼气回收。

    有一项目标没有完成：老场的节水饮水器改造比计划晚了半年。报告说明了原因和新的时间表。全文可在“报告下载”页面获取。

    ## 其他主要数据

    - 沼气和光伏提供了 31% 的用电，上年为 26%
    - 每出栏一头猪用水 1.90 立方米，比 2020 年少 21%
    - 每吨活重的抗菌药用量从 62 克降到 54 克
    - 群养的妊娠母猪占 44%，是各项 2030 年目标中差距最大的

    由于产量增长，排放总量从 132.9 万吨增加到 137.2 万吨。这个数字只包括猪场和饲料厂，不含种粮环节。对报告的意见和问题，请发到 esg@example.com。
  en: |
    We published our 2025 sustainability report today. Each kilogram of live weight carried 0.98 kg of CO₂ equivalent, down from 1.26 kg in 2020, mostly thanks to low-protein diets and biogas recovery.

    One target was missed: fitting water-saving drinkers on older farms ran six months late. The report explains why and gives the new timetable. It can be found on the report downloads page.

    ## Other main figures

    - Biogas and solar supplied 31% of our electricity, up from 26%.
    - Each pig sold took 1.90 m³ of water, 21% less than in 2020.
    - Antimicrobial use fell from 62 g to 54 g a tonne.
    - 44% of pregnant sows were in groups, the furthest of our 2030 targets from being met.

    Because output grew, total emissions rose from 1.329 to 1.372 million tonnes. That covers farms and mills, and leaves out the growing of grain. Please send comments and questions to esg@example.com.
