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
  - type: feature
    title:
      zh: 化验员不知道样品是谁的
      en: The laboratory does not know whose sample it is
    image: /media/art/lab.svg
    paragraphs:
      - zh: 样品送检前统一换成随机编号，结果由仪器直接上传，无法手工修改。中心实验室每月还会混入已知结果的盲样，检验各地化验室的水平。
        en: Samples are given random numbers, and instruments upload results that nobody can edit. Each month the central laboratory slips in samples of known content to test the testers.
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
