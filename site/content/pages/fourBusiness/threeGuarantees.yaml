title:
  zh: 三包服务
  en: Three guarantees
lead:
  zh: 包退、包换、包赔。从禾原买走的猪和精液出了质量问题，按下面的规则办。
  en: Refund, replace or compensate. If pigs or semen from Heyuan fall short, these are the rules.
blocks:
  - type: table
    title:
      zh: 保障范围
      en: What is covered
    columns:
      - zh: 产品
        en: Product
      - zh: 情形
        en: If
      - zh: 期限
        en: Within
      - zh: 处理
        en: We will
    rows:
      - - zh: 仔猪、种猪
          en: Piglets and breeding stock
        - zh: 到场检出合同约定的病原
          en: They test positive on arrival for a disease named in the contract
        - zh: 48 小时
          en: 48 hours
        - zh: 整批退款
          en: Refund the batch
      - - zh: 仔猪
          en: Piglets
        - zh: 因原有疾病死亡
          en: One dies of a condition it came with
        - zh: 7 天
          en: 7 days
        - zh: 按购价赔偿
          en: Repay its price
      - - zh: 后备母猪
          en: Gilts
        - zh: 先天原因不能配种
          en: One cannot breed, from an inborn cause
        - zh: 10 月龄前
          en: 10 months of age
        - zh: 免费更换
          en: Replace her
      - - zh: 精液
          en: Semen
        - zh: 到场活力未达到 60% 以上
          en: Motility on arrival is not over 60%
        - zh: 24 小时
          en: 24 hours
        - zh: 免费补发
          en: Send new doses
  - type: faq
    title:
      zh: 怎样申请
      en: Making a claim
    items:
      - title:
          zh: 需要提供什么？
          en: What do I need to send?
        text:
          zh: 订单号，以及能看清耳标的照片或视频。兽医会在 24 小时内联系您。
          en: Your order number, and a photograph or video that shows the ear tag. A vet will call within 24 hours.
      - title:
          zh: 多久能办完？
          en: How long does it take?
        text:
          zh: 确认后五个工作日内退款或赔付；换猪随下一班车送达。
          en: We pay within five working days of agreeing a claim. Replacements come on the next truck.
      - title:
          zh: 双方结论不一致怎么办？
          en: What if we disagree?
        text:
          zh: 共同选定第三方实验室复检，费用由禾原先行垫付。
          en: We choose an independent laboratory together, and Heyuan pays for the test up front.
