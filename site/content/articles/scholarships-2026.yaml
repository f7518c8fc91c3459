type: responsibility
date: 2026-08-26
title:
  zh: 禾苗助学今年再资助 1,500 名学生
  en: Seedling Scholarships take on 1,500 more students
summary:
  zh: 助学金直接汇入学生本人账户，不办仪式，不公布名单。
  en: Grants go straight to each student's account, with no ceremony and no published list.
picInfo: /media/art/scholarship.svg
body:
  zh: |
    今年的禾苗助学金已在开学前发放完毕，1,500 名来自猪场所在县的学生获得资助。项目始于 2008 年，到 2025 年底已累计资助 18,600 人。

    申请由学校初审、志愿者家访核实。受助学生不承担到公司工作的义务。

    ## 今年的情况

    今年共收到 1,870 份申请，320 名员工志愿者利用休假完成了家访。新受助的学生中，高中生 900 人，每年 3,000 元；大学新生 600 人，每年 5,000 元，都将资助到毕业。女生占 54%。

    根据往届学生的建议，今年取消了“家庭情况自述”，申请表从四页减到一页。未获资助的学生都收到了书面说明；家中突遭变故的，可以随时通过学校补报，不必等到明年六月。
  en: |
    This year's grants were paid before term began, to 1,500 students from the counties where we farm. The programme started in 2008 and had helped 18,600 by the end of 2025.

    Schools screen the applications and volunteers visit each home. No student is under any obligation to work for us.

    ## This year's intake

    There were 1,870 applications, and 320 staff made the home visits in their own time. The new students are 900 at high school, on 3,000 yuan a year, and 600 starting university, on 5,000. All are supported until they finish, and 54% are girls.

    At the suggestion of past students we dropped the essay on family hardship, and cut the form from four pages to one. Everyone refused was told why in writing. A student whose family meets sudden trouble can apply through the school at any time.
