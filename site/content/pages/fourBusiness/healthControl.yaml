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
  - type: table
    title:
      zh: 日常监测计划
      en: Routine surveillance
    columns:
      - zh: 对象
        en: What
      - zh: 样品
        en: Sample
      - zh: 频次
        en: How often
    rows:
      - - zh: 公猪站
          en: Boar studs
        - zh: 血样和精液
          en: Blood and semen
        - zh: 每次采精
          en: Every collection
      - - zh: 母猪场
          en: Sow farms
        - zh: 仔猪处理液、脐带血
          en: Piglet processing fluids and cord blood
        - zh: 每周
          en: Weekly
      - - zh: 保育和育肥猪
          en: Growing pigs
        - zh: 挂绳采集的口腔液
          en: Saliva from chewing ropes
        - zh: 每两周
          en: Fortnightly
      - - zh: 人员、车辆和物资
          en: People, trucks and goods
        - zh: 表面拭子
          en: Surface swabs
        - zh: 每次进场
          en: Every entry
      - - zh: 饮用水
          en: Drinking water
        - zh: 水源和末端水样
          en: At the source and the drinker
        - zh: 每月
          en: Monthly
    note:
      zh: 重点监测非洲猪瘟、蓝耳病、流行性腹泻和伪狂犬病。
      en: The main targets are African swine fever, PRRS, epidemic diarrhoea and pseudorabies.
  - type: steps
    title:
      zh: 发现异常以后
      en: When something is found
    items:
      - title:
          zh: 半小时内
          en: Within 30 minutes
        text:
          zh: 封闭所在单元，人员和工具原地不动，全场暂停转群。
          en: The room is closed, people and tools stay put, and no pig moves on the farm.
      - title:
          zh: 六小时内
          en: Within 6 hours
        text:
          zh: 区域实验室复核。疑似法定疫病的，立即报告当地主管部门。
          en: The regional laboratory retests. A suspected notifiable disease is reported to the authorities at once.
      - title:
          zh: 一天内
          en: Within a day
        text:
          zh: 追查过去两周进出的车、人和猪，通知有关猪场和客户。
          en: We trace two weeks of trucks, people and pigs, and warn the farms and customers concerned.
      - title:
          zh: 解除之前
          en: Before reopening
        text:
          zh: 连续三轮检测阴性，由首席兽医官签字，原因通报全部猪场。
          en: Three clear rounds of tests and the chief veterinary officer’s signature. Every farm is told the cause.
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
          - 98
          - 85
          - 73
          - 62
          - 54
  - type: checklist
    title:
      zh: 用药的规矩
      en: Our rules on medicines
    points:
      - zh: 先做药敏试验再选药，紧急治疗的也要事后补做
        en: A sensitivity test guides the choice of drug, and follows any emergency treatment
      - zh: 能给单头猪注射的，不给整栏饮水加药；整群用药须由区域兽医批准
        en: We inject the one pig rather than dose the pen’s water, and a regional vet must approve any group treatment
      - zh: 对人类医疗至关重要的抗菌药，不用于预防
        en: Antimicrobials that are critical to human medicine are never used for prevention
      - zh: 药品由总部统一采购，领用时扫码，记到具体的栏位和耳标
        en: Head office buys all medicines, and each dose is scanned to a pen and an ear tag
      - zh: 免疫程序按各场的抗体监测结果制定，每半年复核一次
        en: Each farm’s vaccination plan follows its antibody results, and is reviewed twice a year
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
