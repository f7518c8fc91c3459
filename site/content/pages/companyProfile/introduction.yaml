title:
  zh: 公司简介
  en: Company profile
lead:
  zh: 一家从 36 头母猪起步、把饲料到猪肉的每个环节都握在自己手里的食品公司。
  en: A food company that began with 36 sows, and now runs every step from feed to pork itself.
blocks:
  - type: live
    source: brief
  - type: table
    title:
      zh: 四项业务如何衔接
      en: How the four businesses fit together
    columns:
      - zh: 业务
        en: Business
      - zh: 规模
        en: Scale
      - zh: 交给下一环节的是
        en: What it hands on
    rows:
      - - zh: 饲料
          en: Feed
        - zh: 14 座饲料厂，年产能 520 万吨
          en: 14 mills, 5.2 million tonnes of capacity
        - zh: 按生长阶段配制的灭菌颗粒料
          en: Sterilised pellets, made for each stage of growth
      - - zh: 育种
          en: Breeding
        - zh: 核心群母猪 1.2 万头
          en: 12,000 nucleus sows
        - zh: 健康的后备母猪和精液
          en: Healthy gilts and semen
      - - zh: 养猪
          en: Pig farming
        - zh: 186 座猪场，能繁母猪 52 万头
          en: 186 farms, 520,000 sows
        - zh: 档案完整的商品猪
          en: Market hogs with a complete record
      - - zh: 屠宰肉食
          en: Processing
        - zh: 4 座工厂，年产能 600 万头
          en: 4 plants, 6 million head of capacity
        - zh: 白条、分割品和小包装冷鲜肉
          en: Carcasses, cuts and chilled retail packs
  - type: table
    title:
      zh: 四个区域
      en: Where we operate
    intro:
      zh: 每个区域都有自己的饲料厂和猪场，一处发生疫情或灾害，不会牵连其他区域。
      en: Each region has its own mills and farms, so that disease or a flood in one does not reach the others.
    columns:
      - zh: 区域
        en: Region
      - zh: 猪场
        en: Farms
      - zh: 饲料厂
        en: Mills
      - zh: 屠宰厂
        en: Plants
    rows:
      - - zh: 青穗
          en: Qingsui
        - '62'
        - '5'
        - '0'
      - - zh: 柳湾
          en: Liuwan
        - '48'
        - '4'
        - '0'
      - - zh: 白鹭滩
          en: Bailutan
        - '34'
        - '2'
        - '2'
      - - zh: 望麦
          en: Wangmai
        - '42'
        - '3'
        - '2'
    note:
      zh: 截至 2025 年末。青穗和柳湾的商品猪以外销为主。
      en: At the end of 2025. Most hogs from Qingsui and Liuwan are sold live.
  - type: feature
    title:
      zh: 为什么坚持自繁自养
      en: Why we own the whole chain
    image: /media/art/chain.svg
    paragraphs:
      - zh: 从母猪配种到商品猪出栏，猪一直住在公司自己经营的猪舍里，由公司的员工饲养。这种模式投资大、扩张慢，换来的是统一的品种、饲料和防疫标准，以及可以核算到每一批猪的成本。
        en: From mating to sale, our pigs live in barns that we run and are kept by people we employ. That takes more capital and grows more slowly than contract farming. In return we get one standard of stock, feed and biosecurity, and know what every batch cost.
      - zh: 2025 年销售的 1,260 万头生猪中，商品猪 1,130 万头，仔猪 118 万头，种猪 12 万头。商品猪有 410 万头进入自有屠宰厂，其余卖给屠宰企业和经销商。
        en: Of the 12.6 million pigs sold in 2025, 11.3 million were market hogs, 1.18 million piglets and 120,000 breeding stock. Our own plants took 4.1 million of the hogs, and other processors and dealers bought the rest.
  - type: facts
    title:
      zh: 公司概况
      en: At a glance
    items:
      - title:
          zh: 公司全称
          en: Registered name
        text:
          zh: 禾原食品股份有限公司
          en: Heyuan Foods Co., Ltd.
      - title:
          zh: 成立与上市
          en: Founded and listed
        text:
          zh: 1998 年创立于青穗县，2014 年首次公开发行股票
          en: Founded in Qingsui County in 1998; shares first offered in 2014
      - title:
          zh: 2025 年业绩
          en: Results for 2025
        text:
          zh: 营业收入 268.4 亿元，净利润 23.7 亿元，年末总资产 367 亿元
          en: Revenue of 26.84 billion yuan, net profit of 2.37 billion and total assets of 36.7 billion
      - title:
          zh: 主要客户
          en: Customers
        text:
          zh: 屠宰企业、养殖场、连锁商超、餐饮和食品加工企业
          en: Processors, pig farms, supermarket chains, caterers and food manufacturers
      - title:
          zh: 当前重点
          en: Priorities
        text:
          zh: 母猪规模保持稳定，资金优先用于老场改造、降低成本和提高分割品比例
          en: A steady sow herd, with investment going to older farms, lower costs and a larger share of cuts
  - type: cards
    title:
      zh: 我们靠什么竞争
      en: What we compete on
    items:
      - title:
          zh: 成本
          en: Cost
        text:
          zh: 猪价由市场决定，我们能决定的是成本。每公斤完全成本从 2021 年的 14.5 元降到 2025 年的 13.3 元，这五年每年都有盈利。
          en: The market sets the price, so we work on cost. It fell from 14.5 yuan a kilogram in 2021 to 13.3 in 2025, and all five years were profitable.
        to: /financial
      - title:
          zh: 猪群健康
          en: Herd health
        text:
          zh: 每座猪场都有驻场兽医，新建猪舍的进风全部过滤。猪少生病，用药和死亡损失就少。
          en: Every farm has a resident vet, and every new barn filters its air. Healthier pigs mean less medicine and fewer losses.
        to: /healthControl
      - title:
          zh: 可以追溯
          en: Traceability
        text:
          zh: 工厂只屠宰自己养的猪，每个包装都能查到来源猪场和检验结果。
          en: Our plants take only our own pigs, and every pack leads back to its farm and its test results.
        to: /foodSafety
  - type: callout
    title:
      zh: 我们是怎么走过来的
      en: How we got here
    text:
      zh: 从青穗县的两排砖瓦猪舍，到九个省的猪场和工厂。
      en: From two rows of brick sheds in Qingsui County to farms and plants in nine provinces.
    label:
      zh: 查看发展历程
      en: Read our history
    to: /developProcess
