title:
  zh: 品质管控
  en: Quality control
lead:
  zh: 从原粮到门店设六道关口。任何一道不通过，产品都到不了下一道。
  en: There are six gates between the grain and the shop. Nothing that fails one reaches the next.
blocks:
  - type: table
    title:
      zh: 六道关口
      en: The six gates
    columns:
      - zh: 关口
        en: Gate
      - zh: 查什么
        en: What is checked
      - zh: 频次
        en: How often
    rows:
      - - zh: 原粮入厂
          en: Grain intake
        - zh: 水分、霉菌毒素、杂质
          en: Moisture, mould toxins and foreign matter
        - zh: 每车
          en: Every load
      - - zh: 饲料出厂
          en: Feed release
        - zh: 灭菌记录、营养成分、沙门氏菌
          en: Heat log, nutrients and salmonella
        - zh: 每批
          en: Every batch
      - - zh: 生猪出栏
          en: Leaving the farm
        - zh: 休药期、病原、违禁物质
          en: Withdrawal periods, disease and banned substances
        - zh: 每批
          en: Every batch
      - - zh: 屠宰检验
          en: Slaughter
        - zh: 宰前状态、胴体与内脏
          en: The live animal, carcass and organs
        - zh: 每头
          en: Every pig
      - - zh: 成品放行
          en: Product release
        - zh: 兽药残留、微生物、金属异物
          en: Residues, microbes and metal
        - zh: 每批
          en: Every batch
      - - zh: 到店交接
          en: Delivery
        - zh: 中心温度、包装、铅封
          en: Core temperature, packaging and seals
        - zh: 每车
          en: Every load
  - type: table
    title:
      zh: 成品放行限值
      en: Limits for releasing pork
    intro:
      zh: 以下是禾原的内控标准，写入供货合同。采购方可以按批次索取检验报告。
      en: These are our own limits, and they go into supply contracts. Buyers can ask for any batch’s report.
    columns:
      - zh: 项目
        en: Test
      - zh: 限值
        en: Limit
      - zh: 2025 年一次合格率
        en: Passed first time, 2025
    rows:
      - - zh: 违禁药物
          en: Banned drugs
        - zh: 不得检出
          en: None found
        - 100%
      - - zh: 抗菌药残留
          en: Antimicrobial residues
        - zh: 法定限量的一半
          en: Half the legal limit
        - 99.99%
      - - zh: 沙门氏菌
          en: Salmonella
        - zh: 25 克中不得检出
          en: None in 25 g
        - 99.7%
      - - zh: 菌落总数
          en: Total bacteria
        - zh: 每克不超过 5 万
          en: At most 50,000 a gram
        - 99.4%
      - - zh: 水分
          en: Moisture
        - zh: 不高于 76%
          en: At most 76%
        - 100%
      - - zh: 出厂中心温度
          en: Core temperature at dispatch
        - 0–4°C
        - 99.8%
  - type: feature
    title:
      zh: 化验员不知道样品是谁的
      en: The laboratory does not know whose sample it is
    image: /media/art/samples.svg
    paragraphs:
      - zh: 样品送检前统一换成随机编号，结果由仪器直接上传，无法手工修改。中心实验室每月还会混入已知结果的盲样，检验各地化验室的水平。
        en: Samples are given random numbers, and instruments upload results that nobody can edit. Each month the central laboratory slips in samples of known content to test the testers.
  - type: steps
    title:
      zh: 一批产品不合格之后
      en: When a batch fails
    items:
      - title:
          zh: 锁定
          en: Hold
        text:
          zh: 结果一上传，仓库系统就锁定该批及前后相邻批次，无法开出送货单。
          en: As the result is uploaded, the warehouse locks that batch and those either side. No delivery note can be printed.
      - title:
          zh: 处置
          en: Decide
        text:
          zh: 残留超限的销毁；微生物超限的不得作为鲜肉销售。不允许反复复检直到合格。
          en: Pork over a residue limit is destroyed, and pork over a bacterial limit cannot be sold fresh. Retesting until it passes is forbidden.
      - title:
          zh: 查因
          en: Explain
        text:
          zh: 责任单位在三天内提交原因和措施，由品质部门到现场核实。
          en: The unit responsible has three days to give a cause and a remedy, which the quality team checks on site.
      - title:
          zh: 验证
          en: Verify
        text:
          zh: 此后十批加倍抽样，全部合格才恢复正常频次。
          en: The next ten batches are sampled twice as heavily, and all must pass.
  - type: figures
    title:
      zh: 2025 年
      en: In 2025
    items:
      - value:
          zh: '164'
          en: '1.64'
        unit:
          zh: 万项次
          en: million
        label:
          zh: 完成检测
          en: Tests carried out
      - value: '312'
        unit:
          zh: 车
          en: loads
        label:
          zh: 原粮因不合格被退回
          en: Of grain turned away
      - value: '0'
        unit:
          zh: 次
          en: recalls
        label:
          zh: 产品召回
          en: Of any product
  - type: text
    title:
      zh: 2025 年拦下的一批肉
      en: One batch stopped in 2025
    paragraphs:
      - zh: 八月，望麦一座工厂的一批肉馅菌落总数超过内控限值，共 1.8 吨，全部没有出厂。排查发现，绞肉机的一处密封圈老化，缝隙里的残渣在日常清洗时冲不到。四座工厂随后更换了同型号的密封圈，并把这个部位改为每班拆洗，开工前做涂抹检测。
        en: In August, 1.8 tonnes of mince at a plant in Wangmai went over our limit for bacteria, and none of it left the site. A worn seal on the mincer was trapping scraps where routine washing could not reach. All four plants replaced that seal, and now strip the part every shift and swab it before starting.
  - type: text
    title:
      zh: 谁说了算
      en: Who has the last word
    paragraphs:
      - zh: 各工厂的品质经理由总部任免，向食品安全总监汇报，收入不与产量和销量挂钩。澄禾中心实验室负责方法和仲裁，18 个厂内化验室负责日常放行，共有检验人员 430 人。厂长无权放行被锁定的产品。
        en: Each plant’s quality manager is appointed by head office, reports to the director of food safety, and is paid nothing for volume. The central laboratory in Chenghe sets methods and settles disputes, while 18 site laboratories release product day to day. Together they employ 430 analysts. A plant manager cannot release a held batch.
