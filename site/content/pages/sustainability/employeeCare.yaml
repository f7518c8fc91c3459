title:
  zh: 员工关怀
  en: Our people
lead:
  zh: 封闭管理保护了猪群，代价却由同事和他们的家人承担。我们有责任把这份代价降到最低。
  en: Closed sites protect the herd, but our colleagues and their families bear the cost. It is our job to make that cost as small as we can.
blocks:
  - type: figures
    items:
      - value: 26,000
        label:
          zh: 员工人数
          en: Employees
      - value: '36'
        unit: '%'
        label:
          zh: 女性员工占比
          en: Are women
      - value: '71'
        unit: '%'
        label:
          zh: 在家乡所在的县工作
          en: Work in their home county
      - value: '300'
        unit:
          zh: 间
          en: rooms
        label:
          zh: 供探亲使用的家庭房
          en: For visiting families
  - type: gallery
    title:
      zh: 工作之外
      en: Life beyond the barn
    items:
      - title:
          zh: 母子工程
          en: Mother and Child Project
        text:
          zh: 防疫线外的家庭房，让父母和孩子一起过周末。
          en: Family rooms outside the biosecurity line, for weekends together.
        image: /media/art/village.svg
      - title:
          zh: 暑期托管
          en: Holiday club
        text:
          zh: 员工子女免费参加，有老师辅导功课。
          en: Free for employees’ children, with teachers to help with homework.
        image: /media/art/school.svg
      - title:
          zh: 场区食堂
          en: The canteen
        text:
          zh: 菜单每月由员工投票决定。
          en: Staff vote on the menu each month.
        image: /media/art/dish.svg
      - title:
          zh: 节日
          en: Festivals
        text:
          zh: 走不开的同事，通过连线一起过节。
          en: Those who cannot leave the farm join in by video.
        image: /media/art/gala.svg
  - type: checklist
    title:
      zh: 安全与权益
      en: Safety and rights
    points:
      - zh: 进入粪池等有限空间，必须先检测气体并有人监护
        en: Nobody enters a slurry pit without a gas test and a second person
      - zh: 任何人都可以拒绝不安全的作业，不受处罚
        en: Anyone may refuse unsafe work without penalty
      - zh: 每年一次免费体检，心理热线全天开放
        en: A free yearly health check, and a counselling line day and night
      - zh: 同岗同酬，每年核查男女薪酬差异
        en: Equal pay for equal work, checked by gender each year
