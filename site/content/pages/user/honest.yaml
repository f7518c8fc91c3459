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
