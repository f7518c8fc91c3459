title:
  zh: 健康管理
  en: Herd health
lead:
  zh: 最好的治疗是让猪不生病。我们把力气花在挡住病原和尽早发现上。
  en: The best treatment is a pig that never falls ill. We put our effort into keeping disease out and noticing it early.
blocks:
  - type: feature
    title:
      zh: 每座猪场都有驻场兽医
      en: A vet lives on every farm
    image: /media/art/vet.svg
    paragraphs:
      - zh: 兽医向总部首席兽医官汇报，不受场长考核。只要怀疑有疫病，他们就可以叫停转群和销售，不需要任何人批准。
        en: Vets report to the chief veterinary officer, not to the farm manager. If they suspect disease they can stop all movement and sales without asking anyone.
    points:
      - zh: 同批猪全进全出，批次之间清洗、消毒、空栏
        en: Each batch enters and leaves together, and the barn is washed and rested between
      - zh: 采样后六小时内出检测结果
        en: Test results come back within six hours of sampling
  - type: chart
    title:
      zh: 抗菌药用得越来越少
      en: Fewer antimicrobials each year
    kind: bar
    unit:
      zh: 克/吨出栏活重
      en: Grams per tonne of live weight
    labels:
      - '2021'
      - '2022'
      - '2023'
      - '2024'
      - '2025'
    series:
      - name:
          zh: 有效成分用量
          en: Active ingredient
        values:
          - 92
          - 81
          - 73
          - 62
          - 54
  - type: faq
    title:
      zh: 常被问到的问题
      en: Questions we are often asked
    items:
      - title:
          zh: 你们的猪用抗生素吗？
          en: Do your pigs get antibiotics?
        text:
          zh: 生病的猪会凭兽医处方接受治疗，我们不用抗生素促生长。用过药的猪必须过了休药期才能出栏，系统会自动锁定。
          en: A sick pig is treated, on a vet’s prescription. We never use antibiotics to promote growth, and our system blocks the sale of a treated pig until its withdrawal period is over.
      - title:
          zh: 用激素吗？
          en: Do you use growth hormones?
        text:
          zh: 不用。猪长得快，靠的是品种、营养和环境。
          en: No. Growth comes from breeding, diet and housing.
      - title:
          zh: 病死猪去了哪里？
          en: What happens to pigs that die?
        text:
          zh: 逐头登记，密闭转运，在监管部门监督下高温化制，绝不进入食品链。
          en: Each is recorded, moved in a sealed vehicle and rendered under official supervision. None enters the food chain.
