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
  - type: callout
    text:
      zh: 在线举报不记录您的网络地址和设备信息。
      en: The online form keeps no record of your network address or device.
    label:
      zh: 在线举报
      en: Report online
    to: /honest/report
