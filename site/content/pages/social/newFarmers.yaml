title:
  zh: 新农人计划
  en: New farmers
lead:
  zh: 给想回乡养猪的年轻人一年时间、一位师傅，和第一批不必独自担风险的猪。
  en: 'For young people who want to go home and farm: a year, a mentor, and a first batch of pigs whose risk they do not carry alone.'
blocks:
  - type: feature
    title:
      zh: 谁可以申请
      en: Who can apply
    image: /media/art/family-farm.svg
    paragraphs:
      - zh: 年龄在 20 至 40 岁，能在我们有饲料厂的县落实合规用地，就可以报名，不限学历。每年三月招收 120 人。
        en: Anyone aged 20 to 40 who can find suitable land in a county where we have a mill. No degree is needed. We take 120 people each March.
      - zh: 2019 年以来已有 640 人结业，其中 470 人仍在经营自己的猪场。
        en: Since 2019, 640 people have finished the course, and 470 of them still run their own farms.
  - type: steps
    title:
      zh: 四步办起自己的猪场
      en: Four steps to a farm of your own
    items:
      - title:
          zh: 带薪学习
          en: Learn, on pay
        text:
          zh: 在禾原猪场工作六个月。
          en: Work for six months on a Heyuan farm.
      - title:
          zh: 做方案
          en: Plan
        text:
          zh: 和工程师一起选址、算账。
          en: Choose a site and do the sums with our engineers.
      - title:
          zh: 养第一批
          en: Start
        text:
          zh: 猪苗和饲料先用后付，约定保底收购价。
          en: Pay for piglets and feed after the sale, with a guaranteed floor price.
      - title:
          zh: 独立经营
          en: Go it alone
        text:
          zh: 两年后自由选择向谁买、卖给谁。
          en: After two years, buy from and sell to whomever you like.
  - type: checklist
    title:
      zh: 六个月里要学会的事
      en: What you must learn in six months
    points:
      - zh: 独立养完一批育肥猪，成活率不低于所在猪场的平均水平
        en: Finish one batch unaided, with survival no worse than the farm’s average
      - zh: 认出十种常见病的早期表现，知道哪些必须马上报告
        en: Know the early signs of ten common diseases, and which must be reported at once
      - zh: 自己排除风机、料线和发电机的常见故障
        en: Fix the usual faults in fans, feed lines and generators
      - zh: 做出一份三年的现金流计划，其中要有一年按亏损来算
        en: Draw up a three-year cash plan in which one year makes a loss
  - type: table
    title:
      zh: 一座 600 头育肥场的账
      en: The sums for a 600-place farm
    intro:
      zh: 这是课程里使用的算例：一年两批，共出栏 1,140 头，每头 120 公斤，每公斤成本 13.8 元，不含自己的劳动。
      en: 'This is the worked example from the course: two batches a year, 1,140 pigs sold at 120 kg, at a cost of 13.8 yuan a kilogram before your own labour.'
    columns:
      - zh: 行情
        en: Market
      - zh: 售价（元/公斤）
        en: Price (yuan/kg)
      - zh: 全年盈亏（元）
        en: Year’s result (yuan)
    rows:
      - - zh: 好年份
          en: A good year
        - '16.0'
        - +300,960
      - - zh: 一般年份
          en: An ordinary year
        - '14.9'
        - +150,480
      - - zh: 差年份，有保底
          en: A bad year, with the floor
        - '14.2'
        - +54,720
      - - zh: 差年份，无保底
          en: A bad year, without it
        - '13.0'
        - −109,440
    note:
      zh: 建场约需 70 万元，其中自有资金不少于三成。保底价只在头两年有效，此后的风险由您自己承担。
      en: The barn costs about 700,000 yuan, of which you must have three tenths. The floor price lasts two years, and after that the risk is yours.
  - type: faq
    title:
      zh: 报名之前
      en: Before you apply
    items:
      - title:
          zh: 什么时候报名，要交什么材料？
          en: When do I apply, and with what?
        text:
          zh: 每年十二月至次年一月报名，二月面谈，三月开班。请把个人简历、意向地块的位置和资金来源说明发到 community@example.com。
          en: Apply in December or January, for interviews in February and a start in March. Send a CV, the location of your land and a note of your funds to community@example.com.
      - title:
          zh: 学习期间有收入吗？
          en: Am I paid while I learn?
        text:
          zh: 每月 4,500 元，包食宿并缴纳社会保险，不收学费。
          en: 'Yes: 4,500 yuan a month, with board, lodging and social insurance. There is no fee.'
      - title:
          zh: 学完以后不想办场了怎么办？
          en: What if I decide not to farm?
        text:
          zh: 不用退还任何费用，也可以申请留在禾原工作。
          en: You owe us nothing, and may apply to stay on at Heyuan.
      - title:
          zh: 没有继续经营的人是什么原因？
          en: Why did some not carry on?
        text:
          zh: 170 人中，74 人没有落实用地或资金，58 人选择了就业，38 人因疫病或亏损退出。面谈时我们会安排您和其中一位聊一聊。
          en: Of the 170, 74 could not get land or money, 58 took jobs, and 38 gave up after disease or losses. We will put you in touch with one of them at interview.
  - type: quote
    text:
      zh: 最有用的一课是算账。猪价好的那年，师傅劝我别扩建，第二年我才明白。
      en: The most useful lesson was the arithmetic. In the good year my mentor talked me out of expanding, and the next year I saw why.
    by:
      zh: 2021 届学员，柳湾县
      en: Class of 2021, Liuwan County
