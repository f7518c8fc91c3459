title:
  zh: 举报渠道
  en: How to report
lead:
  zh: 员工、客户、供应商和村民都可以举报。我们鼓励实名，也同样受理匿名举报。
  en: Employees, customers, suppliers and neighbours may all report. We encourage you to give your name, and we act on anonymous reports just the same.
blocks:
  - type: facts
    title:
      zh: 三种线下方式
      en: Three ways besides the online form
    items:
      - title:
          zh: 电话
          en: Telephone
        text:
          zh: 400-000-0009，全天有人接听
          en: 400-000-0009, answered day and night
      - title:
          zh: 邮箱
          en: Email
        text: integrity@example.com
      - title:
          zh: 来信
          en: Post
        text:
          zh: 澄禾市禾原大道 1 号，审计监察部（亲启）
          en: Audit and Inspection Office (private), 1 Heyuan Avenue, Chenghe
  - type: checklist
    title:
      zh: 一份便于查证的举报包括
      en: What makes a report easy to check
    points:
      - zh: 涉及的人员：姓名或岗位，以及所在的子公司、场区
        en: 'Who was involved: a name or a job, and the subsidiary or farm'
      - zh: 事情的经过：大致的时间、地点、金额，发生过几次
        en: 'What happened: roughly when and where, how much money, and how often'
      - zh: 消息的来源：哪些是亲眼所见，哪些是听人说的
        en: 'How you know: what you saw yourself, and what you were told'
      - zh: 手头的材料：磅单、转账记录、聊天截图或照片。没有也可以举报，请不要为取证冒险
        en: Any weigh tickets, transfers, messages or photographs. You can report without them, and should take no risks to get them
  - type: table
    title:
      zh: 举报奖励
      en: Rewards
    columns:
      - zh: 查实的问题
        en: What is proven
      - zh: 奖励
        en: Reward
    rows:
      - - zh: 廉洁违规，涉及金额不足 10 万元
          en: An integrity violation of under 100,000 yuan
        - zh: 按涉及金额等额奖励
          en: The same amount as was involved
      - - zh: 廉洁违规，涉及金额 10 万元及以上
          en: An integrity violation of 100,000 yuan or more
        - zh: 不低于 10 万元
          en: At least 100,000 yuan
      - - zh: 管理问题
          en: A management problem
        - zh: 1,000 元至 10 万元
          en: From 1,000 to 100,000 yuan
    note:
      zh: 奖励由审计监察部直接发放，不经过举报人所在的部门。
      en: Rewards are paid by the audit and inspection office, never through the reporter’s own department.
  - type: steps
    title:
      zh: 举报之后会发生什么
      en: What happens next
    items:
      - title:
          zh: 登记
          en: Received
        text:
          zh: 两个工作日内登记，并指定调查员。
          en: Logged and assigned within two working days.
      - title:
          zh: 调查
          en: Investigated
        text:
          zh: 调取记录、访谈核实，通常不超过三十天。
          en: Records are checked and people interviewed, usually within thirty days.
      - title:
          zh: 处理
          en: Decided
        text:
          zh: 依规处理，涉嫌犯罪的移送司法机关。
          en: We take action, and refer suspected crimes to the authorities.
      - title:
          zh: 反馈
          en: Answered
        text:
          zh: 凭查询码可以看到进度和答复。
          en: Your query code shows the status and our reply.
  - type: faq
    title:
      zh: 举报人常问的问题
      en: What reporters ask
    items:
      - title:
          zh: 我的上级会知道是我吗？
          en: Will my manager know it was me?
        text:
          zh: 不会。举报材料只有承办的调查员可以查阅，不转交被举报人所在的单位。调查通常以例行审计的名义进行。
          en: No. Only the investigators on the case can read a report, and it never goes to the unit concerned. Most inquiries are run as routine audits.
      - title:
          zh: 举报后被调岗或刁难怎么办？
          en: What if I am moved or picked on afterwards?
        text:
          zh: 请立即告诉审计监察部。有关的人事决定会先暂停，再单独调查；查实属于报复的，按严重违纪处理。
          en: Tell the audit and inspection office at once. The decision is suspended while we look into it, and retaliation is treated as gross misconduct.
      - title:
          zh: 查不实会追究我吗？
          en: What if I turn out to be wrong?
        text:
          zh: 如实反映自己了解的情况，即使最后没有查实，也不承担责任。故意捏造事实的除外。
          en: Nothing happens to you if you told us what you believed to be true. That does not cover inventing a charge.
      - title:
          zh: 产品质量问题也在这里反映吗？
          en: Is this the place for a product complaint?
        text:
          zh: 退换货请拨打消费者服务电话 400-000-0007，会更快。怀疑有人伪造检测结果的，请在这里举报。
          en: For a refund, customer care on 400-000-0007 is quicker. If you suspect that a test was falsified, report it here.
  - type: callout
    text:
      zh: 在线举报不记录您的网络地址和设备信息。
      en: The online form keeps no record of your network address or device.
    label:
      zh: 在线举报
      en: Report online
    to: /honest/report
