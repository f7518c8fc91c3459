type: company
date: 2026-04-22
title:
  zh: 2025 年可持续发展报告发布
  en: Our 2025 sustainability report is out
summary:
  zh: 每公斤活重的温室气体排放降至 0.98 公斤，报告也列出了未完成的目标。
  en: Emissions fell to 0.98 kg per kilogram of live weight. The report also lists the target we missed.
picInfo: /media/art/report.svg
body:
  zh: |
    公司今天发布 2025 年可持续发展报告。每公斤生猪活重的温室气体排放为 0.98 公斤二氧化碳当量，2020 年为 1.26 公斤。降幅主要来自低蛋白日粮和沼气回收。

    有一项目标没有完成：老场的节水饮水器改造比计划晚了半年。报告说明了原因和新的时间表。全文可在“报告下载”页面获取。
  en: |
    We published our 2025 sustainability report today. Each kilogram of live weight carried 0.98 kg of CO₂ equivalent, down from 1.26 kg in 2020, mostly thanks to low-protein diets and biogas recovery.

    One target was missed: fitting water-saving drinkers on older farms ran six months late. The report explains why and gives the new timetable. It can be found on the report downloads page.
