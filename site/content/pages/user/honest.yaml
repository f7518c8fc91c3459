title:
  zh: 廉洁禾原
  en: Integrity
lead:
  zh: 和禾原做生意，不需要请客送礼。如果有人暗示您需要，请告诉我们。
  en: Nobody needs to give a gift or a dinner to do business with Heyuan. If anyone hints otherwise, please tell us.
blocks:
  - type: feature
    title:
      zh: 独立于经营层的监察
      en: Oversight that management cannot overrule
    image: /media/art/integrity.svg
    paragraphs:
      - zh: 审计监察部直接向董事会审计委员会报告，人员和预算不由经营层决定。每一条举报都有两名调查员经手，与案件有关联的人必须回避。
        en: Our audit and inspection office reports to the board’s audit committee, which also sets its staff and budget. Two investigators handle each report, and anyone connected with the case must stand aside.
  - type: checklist
    title:
      zh: 六条红线
      en: Six things no employee may do
    points:
      - zh: 收受供应商或客户的礼金、礼品和宴请
        en: Accept money, gifts or hospitality from a supplier or customer
      - zh: 在过磅、定级、化验中弄虚作假
        en: Falsify a weight, a grade or a test result
      - zh: 隐瞒本人或亲属与合作方的利益关系
        en: Conceal a personal or family interest in a business partner
      - zh: 泄露标底、报价或未公开的经营信息
        en: Leak a bid, a quotation or unpublished results
      - zh: 侵占、挪用公司的物资和资金
        en: Take or divert company goods or money
      - zh: 打听举报人身份，或者打击报复
        en: Try to identify or punish someone who has made a report
  - type: table
    title:
      zh: 容易出问题的环节，怎样防
      en: Where the risk lies, and what guards it
    columns:
      - zh: 环节
        en: Step
      - zh: 风险
        en: Risk
      - zh: 现在的做法
        en: Safeguard
    rows:
      - - zh: 原粮验收
          en: Grading grain
        - zh: 抬高等级、少扣水分
          en: Marking up a damp or poor load
        - zh: 机器扦样，化验员看不到供应商名称
          en: A machine takes the sample, and the tester cannot see whose it is
      - - zh: 生猪销售
          en: Selling pigs
        - zh: 虚报皮重、把好猪当次品卖
          en: False weights, or good pigs sold as culls
        - zh: 地磅自动比对历史皮重，降级须两人拍照确认
          en: The weighbridge checks each truck’s history, and two people photograph any downgrade
      - - zh: 工程招标
          en: Building tenders
        - zh: 泄露标底、虚报工程量
          en: Leaked estimates and padded quantities
        - zh: 线上密封报价，评委随机抽取，完工后另请机构复核
          en: Sealed online bids, a panel drawn by lot, and an outside check of the finished work
      - - zh: 招聘与晋升
          en: Hiring and promotion
        - zh: 收费介绍、照顾亲属
          en: Fees for jobs, or favours for relatives
        - zh: 亲属不得互为上下级，晋升名单公示五天
          en: Relatives may not manage each other, and promotions are posted for five days
  - type: text
    title:
      zh: 对合作伙伴的约定
      en: What we agree with partners
    paragraphs:
      - zh: 每份合同都附有廉洁协议。向禾原员工行贿的单位，一经查实即终止合作，五年内不得参加投标。被索要财物后主动说明情况的，不追究责任，已有订单和应收货款不受影响。
        en: Every contract carries an integrity agreement. A firm found to have bribed an employee loses its contract and may not bid for five years. One that was asked for money and tells us faces no penalty, and keeps its orders and whatever it is owed.
      - zh: 业务往来中的工作餐由禾原安排并付费。员工到供应商处考察，交通和住宿一律自理。
        en: When a meeting runs over a meal, we arrange it and pay. Staff who visit a supplier pay for their own travel and lodging.
  - type: timeline
    title:
      zh: 员工会在什么时候听到这些规矩
      en: When staff hear these rules
    items:
      - when:
          zh: 入职时
          en: On joining
        title:
          zh: 半天课程
          en: A half-day course
        text:
          zh: 用公司查处过的案例讲解红线，考试合格后签署承诺书。
          en: The rules are taught from our own past cases, followed by a test and a signed undertaking.
      - when:
          zh: 每年一月
          en: January
        title:
          zh: 利益申报
          en: Declaring interests
        text:
          zh: 采购、销售、工程和财务岗位申报本人及近亲属的经商情况，有变化的十天内补报。
          en: People in buying, sales, building and finance declare their own and their close relatives’ businesses, and report any change within ten days.
      - when:
          zh: 离任前
          en: On leaving
        title:
          zh: 离任审计
          en: An exit audit
        text:
          zh: 场长以上的管理人员，经手的合同和库存核对无误后才能交接。
          en: Farm managers and above hand over only once their contracts and stock have been checked.
  - type: callout
    title:
      zh: 发现了问题？
      en: Seen something wrong?
    text:
      zh: 可以实名，也可以匿名。查证属实的举报有奖励。
      en: You may give your name or stay anonymous. Reports that prove true are rewarded.
    label:
      zh: 举报渠道与奖励
      en: Channels and rewards
    to: /honest/reportChannel
