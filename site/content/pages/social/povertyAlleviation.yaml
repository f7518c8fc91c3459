title:
  zh: 合作社帮扶
  en: Co-operatives against poverty
lead:
  zh: 捐一笔钱只能帮一时。我们更愿意让困难家庭拥有一份每年都有收益的资产。
  en: A donation helps once. We would rather a struggling family owned something that pays every year.
blocks:
  - type: text
    title:
      zh: 猪舍归合作社，风险归公司
      en: The co-operative owns the barn, and we carry the risk
    paragraphs:
      - zh: 低收入农户组成合作社，用帮扶资金建设猪舍，再租给禾原经营。租金固定，不随猪价涨跌；没有劳动能力的家庭同样可以分红。
        en: Low-income households form a co-operative, build a barn with development funds and lease it to Heyuan. The rent is fixed whatever pigs sell for, and families with nobody able to work get their share too.
      - zh: 2023 年猪价低迷，公司利润下降近八成，租金仍然按期足额支付。
        en: In 2023, when low prices cut our profit by nearly four fifths, every rent was paid in full and on time.
  - type: figures
    items:
      - value: 21,400
        unit:
          zh: 户
          en: households
        label:
          zh: 累计参与的家庭
          en: Have taken part
      - value: 3,200
        unit:
          zh: 元
          en: yuan
        label:
          zh: 每户每年分红
          en: Paid to each of them a year
      - value: 2,900
        unit:
          zh: 人
          en: people
        label:
          zh: 帮扶家庭成员在禾原就业
          en: From those families work for us
  - type: feature
    title:
      zh: 一个合作社的一年
      en: One co-operative’s year
    image: /media/art/co-op.svg
    paragraphs:
      - zh: 青穗县第一个合作社有 86 户社员，两栋猪舍共投入 400 万元。禾原每年按投入的 8% 支付租金 32 万元，并承担维修和保险。
        en: The first co-operative, in Qingsui, has 86 households and two barns that cost 4 million yuan. We pay 8% of that, 320,000 yuan, in rent each year, and cover repairs and insurance.
    points:
      - zh: 275,200 元分给社员，每户 3,200 元
        en: 275,200 yuan goes to members, at 3,200 a household
      - zh: 32,000 元留作公积金，用于社员的大病和教育救助
        en: 32,000 yuan is kept for members’ medical and school bills
      - zh: 12,800 元用于记账、审计和召开社员大会
        en: 12,800 yuan pays for bookkeeping, the audit and the members’ meeting
  - type: timeline
    title:
      zh: 十年三步
      en: Ten years in three steps
    items:
      - when: '2016'
        title:
          zh: 第一个合作社
          en: The first co-operative
        text:
          zh: 青穗县 86 户农民建起两栋猪舍。
          en: Eighty-six households in Qingsui County build two barns.
      - when: '2018'
        title:
          zh: 推广到 17 个县
          en: Seventeen counties
        text:
          zh: 同时为帮扶家庭预留保洁、厨师和门卫岗位。
          en: The scheme spreads, with cleaning, kitchen and gate jobs kept for member families.
      - when: '2021'
        title:
          zh: 续约十年
          en: Renewed for ten years
        text:
          zh: 租约到期后全部续签，防止因病因灾返贫。
          en: Every lease is extended, so that one illness or flood does not undo the gains.
  - type: table
    title:
      zh: 近三年的兑付
      en: Three years of payments
    columns:
      - zh: 项目
        en: Measure
      - '2023'
      - '2024'
      - '2025'
    rows:
      - - zh: 领取分红的家庭（户）
          en: Households paid
        - 19,800
        - 20,300
        - 20,600
      - - zh: 分红总额（万元）
          en: Paid out (million yuan)
        - zh: 6,336
          en: '63.36'
        - zh: 6,496
          en: '64.96'
        - zh: 6,592
          en: '65.92'
      - - zh: 按期支付率
          en: Paid on time
        - 100%
        - 100%
        - 100%
    note:
      zh: 租金是经营支出，不计入公司的公益捐赠。
      en: Rent is a business cost, and is not counted in our giving.
  - type: text
    title:
      zh: 分红解决不了的事
      en: What a dividend cannot do
    paragraphs:
      - zh: 每年 3,200 元只能托底，真正改变一个家庭的通常是一份工作。在禾原就业的 2,900 名社员家属，年收入平均约 6.4 万元。不便驻场的人，可以选择洗消中心、中央厨房等每天能回家的岗位。
        en: A payment of 3,200 yuan is only a floor. What usually changes a family’s life is a job, and the 2,900 people from member families who work for us earn about 64,000 yuan a year. Those who cannot live on a farm can work at a truck wash or central kitchen, and go home each night.
  - type: faq
    title:
      zh: 社员的权利
      en: Members’ rights
    items:
      - title:
          zh: 谁可以入社？
          en: Who can join?
        text:
          zh: 由村里评议、乡镇审核的低收入家庭，名单公示七天。农户自己不出钱，也不承担贷款，禾原不参与挑选。
          en: Low-income households, proposed by the village and approved by the township, with the list posted for seven days. They put in no money and take on no debt. We have no say in who is chosen.
      - title:
          zh: 猪场发生疫病或者停产，还有租金吗？
          en: Is rent paid if the barn stands empty?
        text:
          zh: 照付。公司提前退租的，须按账面价值买下猪舍，或者付清剩余年份的租金。
          en: Yes. If we end a lease early, we must buy the barn at book value or pay the remaining years’ rent.
      - title:
          zh: 怎样知道钱有没有少发？
          en: How do I know I was paid in full?
        text:
          zh: 分红每年一月直接打入社员的银行卡，账目贴在村务公开栏。有疑问可以拨打 400-000-0012。
          en: The money goes straight to your bank account each January, and the accounts are posted in the village. If in doubt, call 400-000-0012.
