title:
  zh: 产业帮扶
  en: Tackling poverty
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
