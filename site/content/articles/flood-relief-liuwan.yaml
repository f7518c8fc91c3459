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

    ## 先保饮水，再清圈舍

    六天里，队伍消毒了 212 口水井和 9 所学校，协助打捞、转运溺亡畜禽 3,400 余头（只），全部送往无害化处理场。兽医还逐户告诉养殖户：泡过水的玉米即使晒干也不能再喂。

    公司在柳湾的五座猪场也一度断路断电，依靠备用发电机和存料维持了四天。参加救灾的人员和车辆在返回岗位前，都经过了七天隔离和两次检测。
  en: |
    Late July's storms flooded 14 villages in Liuwan County. On the day the water fell we sent nine disinfection trucks and 60 staff to clean streets, schools and animal sheds under the direction of the local health office.

    We also delivered 12 tonnes of pork to the shelters, and gave flooded farms two weeks' feed.

    ## Wells first, then sheds

    In six days the crews disinfected 212 wells and nine schools, and helped take over 3,400 drowned animals and birds for rendering. Vets went from door to door to warn that flooded maize must not be fed, even once dry.

    Five of our own farms in Liuwan were cut off too, and ran for four days on generators and stored feed. Every person and truck that took part had seven days' quarantine and two tests before going back to work.
