type: event
event: motherAndChild
date: 2026-05-09
title:
  zh: 母子工程：场区家庭房增至 300 间
  en: Mother and Child Project reaches 300 family rooms
summary:
  zh: 在猪场工作的父母，周末可以和孩子住在一起。
  en: Parents who work on our farms can now spend weekends with their children.
picInfo: /media/art/school.svg
body:
  zh: |
    封闭管理保护了猪群，却让许多父母几周见不到孩子。母子工程在场区防疫线之外修建家庭房，今年新增 80 间，总数达到 300 间。

    怀孕和哺乳期的员工可以申请调到不需隔离的岗位，薪酬不变。暑期托管班也将从总部扩展到四个县。
  en: |
    Closed sites protect the herd, but can keep parents from their children for weeks. The project builds family rooms just outside the biosecurity line, and this year's 80 bring the total to 300.

    Staff who are pregnant or nursing may move to a post without quarantine on the same pay. The summer holiday club is also spreading from head office to four counties.
