type: responsibility
date: 2026-07-30
title:
  zh: 柳湾暴雨后，消毒车开进 14 个村
  en: Disinfection trucks reach 14 villages after the Liuwan flood
summary:
  zh: 猪场的防疫队伍和设备，在灾后派上了另一种用场。
  en: The crews and kit that guard our farms found another use after the water fell.
picInfo: /media/art/relief.svg
body:
  zh: |
    7 月下旬的暴雨使柳湾县 14 个村进水。洪水退去当天，公司派出 9 辆消毒车和 60 名防疫人员，按当地卫生部门的安排清理街道、学校和畜禽圈舍。

    公司还向安置点送去 12 吨猪肉，并为受灾养殖户提供了两周的应急饲料。
  en: |
    Late July's storms flooded 14 villages in Liuwan County. On the day the water fell we sent nine disinfection trucks and 60 staff to clean streets, schools and animal sheds under the direction of the local health office.

    We also delivered 12 tonnes of pork to the shelters, and gave flooded farms two weeks' feed.
