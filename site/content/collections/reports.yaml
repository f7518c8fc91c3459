# Sample responsibility reports. Put each PDF in media/files/.
- title:
    zh: 2025 年可持续发展报告（摘要）
    en: Sustainability report 2025, in summary
  date: 2026-04-22
  summary:
    zh: 排放、饲料、员工和社区的年度进展，以及一项未完成的目标。
    en: The year's progress on emissions, feed, staff and community, and one target missed.
  fileUrl: /media/files/sustainability-2025.pdf
  picInfo: /media/art/wetland.svg

- title:
    zh: 2024 年可持续发展报告（摘要）
    en: Sustainability report 2024, in summary
  date: 2025-04-23
  summary:
    zh: 这一年的重点是沼气回收和屋顶光伏。
    en: A year given to biogas recovery and rooftop solar.
  fileUrl: /media/files/sustainability-2024.pdf
  picInfo: /media/art/solar.svg

- title:
    zh: 2023 年可持续发展报告（摘要）
    en: Sustainability report 2023, in summary
  date: 2024-04-24
  summary:
    zh: 在猪价低谷中保住岗位和环保投入。
    en: Keeping jobs and environmental spending through a year of low pig prices.
  fileUrl: /media/files/sustainability-2023.pdf
  picInfo: /media/art/village.svg
