# Sample responsibility reports. Put each PDF in media/files/, or print it from sources/documents/.
- title:
    zh: 2025 年可持续发展报告
    en: Sustainability report 2025
  date: 2026-04-22
  summary:
    zh: 排放、饲料、员工和社区的年度进展，以及一项未完成的目标。
    en: The year's progress on emissions, feed, staff and community, and one target missed.
  fileUrl:
    zh: /media/files/sustainability-2025.pdf
    en: /media/files/sustainability-2025-en.pdf
  picInfo: /media/art/season-spring.svg

- title:
    zh: 2024 年可持续发展报告
    en: Sustainability report 2024
  date: 2025-04-23
  summary:
    zh: 这一年的重点是沼气回收和屋顶光伏。
    en: A year given to biogas recovery and rooftop solar.
  fileUrl:
    zh: /media/files/sustainability-2024.pdf
    en: /media/files/sustainability-2024-en.pdf
  picInfo: /media/art/season-winter.svg

- title:
    zh: 2023 年可持续发展报告
    en: Sustainability report 2023
  date: 2024-04-24
  summary:
    zh: 在猪价低谷中保住岗位和环保投入。
    en: Keeping jobs and environmental spending through a year of low pig prices.
  fileUrl:
    zh: /media/files/sustainability-2023.pdf
    en: /media/files/sustainability-2023-en.pdf
  picInfo: /media/art/season-autumn.svg
