type: responsibility
date: 2026-08-26
title:
  zh: 禾苗助学今年再资助 1,500 名学生
  en: Seedling Scholarships take on 1,500 more students
summary:
  zh: 助学金直接汇入学生本人账户，不办仪式，不公布名单。
  en: Grants go straight to each student's account, with no ceremony and no published list.
picInfo: /media/art/school.svg
body:
  zh: |
    今年的禾苗助学金已在开学前发放完毕，1,500 名来自猪场所在县的学生获得资助。项目始于 2008 年，到 2025 年底已累计资助 18,600 人。

    申请由学校初审、志愿者家访核实。受助学生不承担到公司工作的义务。
  en: |
    This year's grants were paid before term began, to 1,500 students from the counties where we farm. The programme started in 2008 and had helped 18,600 by the end of 2025.

    Schools screen the applications and volunteers visit each home. No student is under any obligation to work for us.
