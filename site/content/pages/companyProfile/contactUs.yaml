title:
  zh: 联系我们
  en: Contact us
lead:
  zh: 总部地址、来访路线，以及消费者、记者、投资者和求职者各自该找的人。
  en: Where to find us, how to visit, and whom to ask if you are a shopper, a journalist, an investor or looking for work.
blocks:
  - type: feature
    title:
      zh: 澄禾总部
      en: Head office, Chenghe
    image: /media/art/headquarters.svg
    paragraphs:
      - zh: 总部园区位于澄禾市东郊，中心实验室和培训学院也在这里。从澄禾东站乘车约二十分钟。
        en: Our head office, central laboratory and training college share a campus on the east side of Chenghe, about twenty minutes from Chenghe East station.
      - zh: 来访请提前一个工作日预约。出于防疫需要，猪场不接待临时来访。
        en: Please book a visit one working day ahead. To protect the herd, farms cannot receive anyone unannounced.
  - type: facts
    title:
      zh: 您要找谁
      en: Whom to ask
    items:
      - title:
          zh: 总机
          en: Switchboard
        text:
          zh: 400-000-0000，工作日 8:30 至 17:30
          en: 400-000-0000, weekdays from 8:30 to 17:30 China time
      - title:
          zh: 消费者
          en: Shoppers
        text:
          zh: 产品咨询、投诉和退款，每天 8:00 至 20:00：400-000-0007，care@example.com
          en: 'Questions, complaints and refunds, daily from 8:00 to 20:00: 400-000-0007 or care@example.com'
      - title:
          zh: 记者
          en: Journalists
        text:
          zh: 采访、核实数据和索取图片，请注明截稿时间：400-000-0011，press@example.com
          en: 'Interviews, fact checks and pictures. Please give your deadline: 400-000-0011 or press@example.com'
      - title:
          zh: 投资者
          en: Investors
        text:
          zh: 公告、分红和调研预约：400-000-0008，ir@example.com
          en: 'Announcements, dividends and meetings: 400-000-0008 or ir@example.com'
      - title:
          zh: 求职者
          en: Job seekers
        text:
          zh: 岗位咨询和录用通知核实：400-000-0010，jobs@example.com
          en: 'Vacancies, or checking that an offer is ours: 400-000-0010 or jobs@example.com'
      - title:
          zh: 场区邻居
          en: Neighbours
        text:
          zh: 气味、噪声和道路问题，全天受理：400-000-0012，community@example.com
          en: 'Smell, noise and roads, at any hour: 400-000-0012 or community@example.com'
      - title:
          zh: 通信地址
          en: Post
        text:
          zh: 澄禾市禾原大道 1 号，禾原食品股份有限公司
          en: Heyuan Foods Co., Ltd., 1 Heyuan Avenue, Chenghe
  - type: table
    title:
      zh: 怎样到总部
      en: Getting to head office
    columns:
      - zh: 出发地
        en: From
      - zh: 路线
        en: Route
      - zh: 用时
        en: Time
    rows:
      - - zh: 澄禾东站
          en: Chenghe East station
        - zh: 乘 16 路公交到禾原大道站，或乘出租车
          en: Bus 16 to Heyuan Avenue, or a taxi
        - zh: 20 分钟
          en: 20 min
      - - zh: 澄禾机场
          en: Chenghe airport
        - zh: 乘机场快线到东站后换乘
          en: Airport express to Chenghe East, then as above
        - zh: 55 分钟
          en: 55 min
      - - zh: 绕城高速
          en: The ring road
        - zh: 东郊出口向北两公里，访客从南门进入，免费停车
          en: 2 km north of the East exit; free parking at the south gate
        - zh: 5 分钟
          en: 5 min
  - type: faq
    title:
      zh: 来访与参观
      en: Visiting
    items:
      - title:
          zh: 到总部需要带什么？
          en: What should I bring to head office?
        text:
          zh: 请带身份证件和预约短信，在南门登记。三天内去过养猪场或屠宰厂的访客请提前说明，我们会改在园区外的会客室接待。园区内不能携带生肉及肉制品。
          en: Bring identification and your booking message, and sign in at the south gate. Tell us if you have been on a pig farm or in a slaughter plant in the last three days, and we will meet you off campus. No meat may be brought in.
      - title:
          zh: 可以参观猪场吗？
          en: Can I see a farm?
        text:
          zh: 青穗示范场每季度举办一次开放日，每次 120 人，免费，六岁以上儿童可由家长陪同。请写信到 care@example.com 报名，注明人数和联系电话。
          en: The Qingsui demonstration farm holds a free open day each quarter for 120 people, and children over six may come with a parent. Write to care@example.com with the size of your party and a phone number.
      - title:
          zh: 学校可以组织学生来吗？
          en: Can a school bring a class?
        text:
          zh: 可以。学期内每周三接待研学团队，参观中心实验室和展厅，约两小时，请提前两周通过总机预约。
          en: Yes, on Wednesdays in term. The tour of the central laboratory and exhibition takes two hours. Book through the switchboard two weeks ahead.
  - type: text
    title:
      zh: 谨防冒名
      en: Beware of impostors
    paragraphs:
      - zh: 有人冒用禾原的名义招聘、低价卖猪或推荐股票。公司不会通过个人账号收取报名费、保证金和货款，也不建立任何荐股群。收到可疑的电话或信息，请先拨打总机核实，不要转账。
        en: People have used our name to offer jobs, cheap pigs and share tips. We never take fees, deposits or payments through a personal account, and we run no investment chat groups. If a call or message seems doubtful, ring the switchboard before you pay anything.
  - type: callout
    text:
      zh: 买猪、买肉、供应原粮或洽谈工程，可以直接联系业务部门。
      en: To buy pigs or pork, sell us grain or discuss a project, go straight to the team concerned.
    label:
      zh: 商务合作
      en: Business enquiries
    to: /contact
