title:
  zh: 公益事业
  en: Giving
lead:
  zh: 我们只做离自己近、自己懂、能长期坚持的公益。
  en: We give where we live, in ways we understand, and only what we can keep up for years.
blocks:
  - type: live
    title:
      zh: 四个长期项目
      en: Four standing programmes
    source: publicWelfare
  - type: chart
    title:
      zh: 2025 年的捐赠用在了哪里
      en: Where our giving went in 2025
    kind: donut
    unit:
      zh: 占 4,200 万元的比例（%）
      en: Share of 42 million yuan (%)
    labels:
      - zh: 助学
        en: Scholarships
      - zh: 村庄设施
        en: Village amenities
      - zh: 应急救灾
        en: Emergency relief
      - zh: 农技培训
        en: Farm training
    series:
      - name:
          zh: 占比
          en: Share
        values:
          - 52
          - 23
          - 15
          - 10
    note:
      zh: 项目的管理费用由公司另行承担，不从捐款中列支。
      en: The company pays the programmes’ running costs separately.
  - type: table
    title:
      zh: 三年的投入
      en: Three years of giving
    columns:
      - zh: 项目
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 捐赠总额（万元）
          en: Given (million yuan)
        - zh: 3,300
          en: '33'
        - zh: 3,800
          en: '38'
        - zh: 4,200
          en: '42'
      - - zh: 累计资助学生（人）
          en: Students helped to date
        - 15,800
        - 17,200
        - 18,600
      - - zh: 员工志愿服务（小时）
          en: Hours volunteered by staff
        - 21,000
        - 24,500
        - 28,300
    note:
      zh: 实物按成本计价。年度预算由董事会批准，支出随年报一并审计。
      en: Goods are valued at cost. The board approves the budget, and spending is audited with the annual accounts.
  - type: text
    title:
      zh: 我们怎样判断钱有没有用
      en: How we tell whether it works
    paragraphs:
      - zh: 每个项目只盯一个结果。助学看的是有没有读完：2022 年入学的受助高中生，97% 在 2025 年毕业。田间课堂看的是第二年有没有少用化肥，回访的农户中有六成做到了。
        en: 'Each programme is judged on one result. For scholarships it is finishing: 97% of the pupils who began high school with a grant in 2022 graduated in 2025. For the field school it is using less fertiliser the next year, which six in ten of the growers we revisited had done.'
      - zh: 没有效果的就停下来。我们曾给 30 所村小捐建图书角，两年后回访，多数因为没有人管理而闲置。这个项目已在 2022 年结束，预算并入助学金。公司不向公众募捐，员工捐款完全自愿，不公布金额。
        en: What does not work, we stop. We once gave reading corners to 30 village schools, and two years later found most unused for want of anyone to run them. That ended in 2022, and its budget went to scholarships. We do not raise money from the public, and gifts from staff are voluntary and private.
  - type: facts
    title:
      zh: 申请禾苗助学
      en: Applying for a Seedling Scholarship
    items:
      - title:
          zh: 谁可以申请
          en: Who
        text:
          zh: 家在禾原猪场所在的县、家庭经济困难的高中生和大学新生。不看考试名次，与家人是否在禾原工作无关。
          en: High-school pupils and new undergraduates from hard-pressed families in the counties where we farm. Exam rank does not count, nor does having a relative at Heyuan.
      - title:
          zh: 资助多少
          en: How much
        text:
          zh: 高中生每年 3,000 元，大学生每年 5,000 元，一直资助到毕业，不需要偿还。
          en: 3,000 yuan a year at school and 5,000 at university, until you finish. Nothing is repaid.
      - title:
          zh: 什么时候
          en: When
        text:
          zh: 每年 6 月 1 日至 7 月 20 日向学校提交申请，八月上旬家访，开学前汇入学生本人的账户。
          en: Apply through your school between 1 June and 20 July. We visit in early August, and pay into your own account before term.
      - title:
          zh: 需要什么
          en: What to send
        text:
          zh: 一页申请表，以及学籍证明或录取通知书。不收任何费用，也不要求拍照或公开致谢。
          en: A one-page form, and proof of enrolment or an offer letter. There is no fee, no photograph and no public thanks.
      - title:
          zh: 咨询
          en: Questions
        text:
          zh: 400-000-0012，community@example.com
          en: 400-000-0012 or community@example.com
