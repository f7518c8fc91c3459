title:
  zh: 新农人计划
  en: New farmers
lead:
  zh: 给想回乡养猪的年轻人一年时间、一位师傅，和第一批不必独自担风险的猪。
  en: 'For young people who want to go home and farm: a year, a mentor, and a first batch of pigs whose risk they do not carry alone.'
blocks:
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
  - type: feature
    title:
      zh: 谁可以申请
      en: Who can apply
    image: /media/art/farm.svg
    paragraphs:
      - zh: 年龄在 20 至 40 岁，能在我们有饲料厂的县落实合规用地，就可以报名，不限学历。每年三月招收 120 人。
        en: Anyone aged 20 to 40 who can find suitable land in a county where we have a mill. No degree is needed. We take 120 people each March.
      - zh: 2019 年以来已有 640 人结业，其中 470 人仍在经营自己的猪场。
        en: Since 2019, 640 people have finished the course, and 470 of them still run their own farms.
  - type: quote
    text:
      zh: 最有用的一课是算账。猪价好的那年，师傅劝我别扩建，第二年我才明白。
      en: The most useful lesson was the arithmetic. In the good year my mentor talked me out of expanding, and the next year I saw why.
    by:
      zh: 2021 届学员，柳湾县
      en: Class of 2021, Liuwan County
