type: event
event: motherAndChild
date: 2026-05-09
title:
  zh: 母子工程：场区家庭房增至 300 间
  en: Mother and Child Project reaches 300 family rooms
summary:
  zh: 在猪场工作的父母，周末可以和孩子住在一起。
  en: Parents who work on our farms can now spend weekends with their children.
picInfo: /media/art/family-room.svg
body:
  zh: |
    封闭管理保护了猪群，却让许多父母几周见不到孩子。母子工程在场区防疫线之外修建家庭房，今年新增 80 间，总数达到 300 间。

    怀孕和哺乳期的员工可以申请调到不需隔离的岗位，薪酬不变。暑期托管班也将从总部扩展到四个县。

    ## 怎样申请

    家庭房每间约 35 平方米，有厨房和儿童床，免费入住，每次最多七天。员工提前一周在内部系统预约，寒暑假优先安排孩子不满十二岁的家庭。探亲结束后的返场隔离计入工时，不占用休假。

    项目虽然叫母子工程，父亲同样可以申请，去年入住的员工中有四成是男性。目前仍有约三分之一的猪场离最近的家庭房超过一小时车程，下一批将优先建在这些地方。
  en: |
    Closed sites protect the herd, but can keep parents from their children for weeks. The project builds family rooms just outside the biosecurity line, and this year's 80 bring the total to 300.

    Staff who are pregnant or nursing may move to a post without quarantine on the same pay. The summer holiday club is also spreading from head office to four counties.

    ## How to book

    Each room is about 35 m², with a kitchen and a child's bed, and is free for up to seven days. Staff book a week ahead, and in school holidays those with children under twelve come first. Quarantine on returning counts as work, not leave.

    Despite the project's name, fathers are just as welcome, and made up two fifths of last year's guests. About a third of our farms are still over an hour from the nearest rooms, and the next will be built there.
