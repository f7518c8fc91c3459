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
  - type: steps
    title:
      zh: 收猪当天请做三件事
      en: Three things to do on arrival
    items:
      - title:
          zh: 车旁清点
          en: Count at the truck
        text:
          zh: 对照随车清单核对头数和耳标，发现伤残的，请司机在交接单上注明。
          en: Check numbers and tags against the list, and have the driver note any injury on the receipt.
      - title:
          zh: 共同采样
          en: Sample together
        text:
          zh: 卸车前与司机一起采样，封存两份，双方各留一份。
          en: Before unloading, take and seal two sets of samples with the driver, one for each side.
      - title:
          zh: 单独饲养
          en: House them apart
        text:
          zh: 不与原有猪群混养，并记下每天的室温、采食和用药。
          en: Keep them away from your other pigs, and note each day’s temperature, intake and medicines.
  - type: checklist
    title:
      zh: 保障成立的条件
      en: The guarantee holds if
    points:
      - zh: 猪舍在进猪前已经清洗、消毒，并空栏七天以上
        en: The barn was washed, disinfected and left empty for at least seven days
      - zh: 保障期内没有混入其他来源的猪，也没有转卖
        en: The pigs were not mixed with others or resold during the period
      - zh: 损失不是由停电、火灾、中毒或用药错误造成的
        en: The loss was not due to a power cut, fire, poisoning or wrong medicine
      - zh: 死亡的猪保留耳标，在兽医查看或视频确认之后才处理
        en: A dead pig keeps its tag until our vet has seen it, in person or by video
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
  - type: text
    title:
      zh: 两个理赔的例子
      en: Two claims, worked through
    paragraphs:
      - zh: 一位客户以每头 330 元买了 600 头断奶仔猪，第四天有 9 头死亡。兽医视频剖检并核对了同批留场仔猪的情况，确认是出场前已有的链球菌感染，赔付 2,970 元，并承担了同栏仔猪的治疗费用。
        en: A customer bought 600 weaned piglets at 330 yuan, and nine died on the fourth day. Our vet watched the post-mortems by video, checked the litter-mates still with us, and found a streptococcal infection that they had left with. We paid 2,970 yuan, and for treating their pen-mates.
      - zh: 另一位客户的仔猪在第二天夜里因供暖中断而腹泻，到场时封存的样品检测为阴性，不属于保障范围。我们没有赔付，但派技术员上门住了两天，帮助控制损失。商品猪在过磅时当面验收，不适用三包。
        en: Another’s piglets scoured after the heating failed on the second night. The samples sealed on arrival were clear, so the guarantee did not apply. We paid nothing, but an adviser stayed two days to limit the loss. Market hogs are accepted at the weighbridge, and are not covered.
  - type: figures
    title:
      zh: 2025 年的理赔情况
      en: Claims in 2025
    items:
      - value: '386'
        unit:
          zh: 件
          en: claims
        label:
          zh: 收到申请，其中 352 件获得赔付
          en: Received, of which 352 were paid
      - value: '3.2'
        unit:
          zh: 天
          en: days
        label:
          zh: 从确认到付款的平均用时
          en: On average from agreement to payment
      - value: '11'
        unit:
          zh: 件
          en: cases
        label:
          zh: 交第三方复检，4 件改为赔付
          en: Went to an outside laboratory; four were then paid
  - type: facts
    title:
      zh: 售后窗口
      en: Where to claim
    items:
      - title:
          zh: 仔猪
          en: Piglets
        text:
          zh: 400-000-0001，夜间由值班兽医接听
          en: 400-000-0001, answered at night by the duty vet
      - title:
          zh: 种猪与精液
          en: Breeding stock and semen
        text:
          zh: 400-000-0002，breeding@example.com
          en: 400-000-0002 or breeding@example.com
