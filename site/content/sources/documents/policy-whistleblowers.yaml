# A sample document. sources/README.md explains how it is written and printed.
period: 2026
reference:
  zh: 制度编号 G-02
  en: Policy G-02
body:
  zh: |
    # 谁可以举报
    - 员工、客户、供应商和村民都可以举报。公司鼓励实名举报，同样受理匿名举报。
    - 出于善意的举报，即使最终未能查实，举报人也不承担责任。故意捏造事实的除外。

    # 谁能看到举报
    - 举报材料仅限审计监察部经授权的人员查阅。该部门直接向董事会审计委员会报告。
    - 每条举报由两名调查员经手，与案件有关联的人必须回避。涉及高级管理人员的，由审计委员会主任指定调查员。
    - 不得把举报材料转给被举报人或其所在部门。除法律要求外，未经本人同意不得透露举报人的身份。

    # 办理与反馈
    - 举报在两个工作日内登记，调查通常不超过三十天。
    - 在线举报不记录网络地址和设备信息。举报人凭查询码查看进度和答复。
    - 奖励由审计监察部直接发放，不经过举报人所在的部门。

    # 防止打击报复
    - 不得因举报或作证而解雇、降职、调岗、孤立员工，或减少合作方的订单、拖延付款。
    - 打击报复或追查举报人身份的，按严重违纪处理。
    - 认为受到报复的，可以申请暂停相关决定。查实后，公司恢复其原有岗位和待遇。
    @policyReview
  en: |
    # Who may report
    - Employees, customers, suppliers and neighbours may all report. Named reports are encouraged, and anonymous ones are accepted all the same.
    - Nobody is blamed for an honest report that cannot be proven. This does not cover a story known to be false.

    # Who may see a report
    - Only authorised staff of the audit and inspection office may read it. They answer directly to the board's audit committee.
    - Two investigators handle each report, and anyone it concerns stands aside. If it concerns an executive, the chair of the audit committee picks the investigators.
    - A report is never passed to the person it names, or to their department. Unless the law requires it, we do not reveal who reported without their consent.

    # Handling and replies
    - A report is registered within two working days, and an investigation usually takes no more than thirty days.
    - The online form records no network address or device details. Its query code shows the reporter our progress and reply.
    - The audit and inspection office pays any reward directly, and not through the reporter's department.

    # Guarding against retaliation
    - Nobody may be dismissed, demoted, moved or shunned for reporting or giving evidence. No partner may lose orders or be paid late for it.
    - Retaliating, or trying to unmask a reporter, is gross misconduct.
    - Anyone who believes a decision is retaliation may ask for it to be suspended. If they are right, their post and pay are restored.
    @policyReview
