title:
  zh: 商务合作
  en: Business enquiries
lead:
  zh: 向禾原买猪、买料、买肉，或者向禾原供货：怎样开户、起订多少、如何结算。询价在一个工作日内答复。
  en: 'To buy pigs, feed or pork from us, or to supply us: how to open an account, the smallest order and how payment works. We quote within one working day.'
blocks:
  - type: table
    title:
      zh: 按业务查找
      en: Find the right team
    columns:
      - zh: 业务
        en: For
      - zh: 电话
        en: Telephone
      - zh: 请先准备好
        en: Please have ready
    rows:
      - - zh: 商品猪与仔猪
          en: Hogs and piglets
        - 400-000-0001
        - zh: 数量、体重、提货日期
          en: Numbers, weights and a collection date
      - - zh: 种猪与精液
          en: Breeding stock and semen
        - 400-000-0002
        - zh: 存栏规模、猪群健康状况
          en: Your herd’s size and health status
      - - zh: 饲料
          en: Feed
        - 400-000-0003
        - zh: 猪场位置、月用量
          en: Your location and monthly use
      - - zh: 猪肉产品
          en: Pork
        - 400-000-0004
        - zh: 经营许可证、配送城市
          en: Your food licence and delivery city
      - - zh: 原粮供应
          en: Selling us grain
        - 400-000-0005
        - zh: 品种、产地、水分
          en: The crop, its origin and its moisture
      - - zh: 工程与技术
          en: Engineering
        - 400-000-0006
        - zh: 地块资料或现有猪舍图纸
          en: A site survey or plans of your barns
    note:
      zh: 各窗口每天 8:00 至 18:00 有人接听，春节假期除外。
      en: Lines are open daily from 8:00 to 18:00, except over the Spring Festival.
  - type: table
    title:
      zh: 起订量与结算方式
      en: Smallest orders and terms
    columns:
      - zh: 产品
        en: Product
      - zh: 起订量
        en: Smallest order
      - zh: 结算
        en: Payment
    rows:
      - - zh: 商品猪
          en: Market hogs
        - zh: 60 头
          en: 60 head
        - zh: 预付，按磅单当天多退少补
          en: In advance, adjusted the same day to the weigh ticket
      - - zh: 仔猪
          en: Piglets
        - zh: 300 头
          en: 300 head
        - zh: 定金两成，装车前付清
          en: 20% on order, the rest before loading
      - - zh: 后备母猪
          en: Gilts
        - zh: 30 头
          en: 30 head
        - zh: 定金三成，发运前付清
          en: 30% on order, the rest before dispatch
      - - zh: 散装饲料
          en: Bulk feed
        - zh: 5 吨
          en: 5 tonnes
        - zh: 款到发货，满一年可申请月结
          en: In advance; monthly after a year
      - - zh: 猪肉
          en: Pork
        - zh: 50 公斤
          en: 50 kg
        - zh: 款到发货，年度合同可月结
          en: In advance; monthly on a yearly contract
  - type: steps
    title:
      zh: 第一次合作怎样开户
      en: Opening an account
    items:
      - title:
          zh: 提交资料
          en: Send your papers
        text:
          zh: 营业执照、对公账户，以及与业务对应的防疫或食品经营许可。
          en: Your business licence, bank details, and the animal-health or food licence for your trade.
      - title:
          zh: 资质审核
          en: We check them
        text:
          zh: 买猪一天内完成，其他业务不超过三个工作日。
          en: A day for pig buyers, and up to three working days for others.
      - title:
          zh: 签订合同
          en: Sign
        text:
          zh: 在线签署购销合同和廉洁协议，合同写明唯一的收款账户。
          en: The contract and integrity agreement are signed online, and name the one account to pay into.
      - title:
          zh: 首单跟进
          en: First order
        text:
          zh: 客户经理全程跟单，交货后三天内回访。
          en: An account manager follows it through, and calls within three days of delivery.
  - type: cards
    title:
      zh: 向禾原供货
      en: Selling to us
    items:
      - title:
          zh: 玉米、小麦和大麦
          en: Maize, wheat and barley
        text:
          zh: 十四座饲料厂常年收购，每天 8:00 挂牌。玉米水分不高于 14%，霉变粒不高于 2%，验收后三天内付款。
          en: All fourteen mills buy year round, at prices posted at 8:00. Maize must be at most 14% moisture and 2% mouldy grains. We pay within three days.
        to: procurement
      - title:
          zh: 设备、兽药、包装和运输
          en: Equipment, medicines, packaging and haulage
        text:
          zh: 每年十一月集中招标，公告期不少于十五天。新供应商先通过样品测试和现场审核，再小批量试用。
          en: Tenders open each November for at least fifteen days. A new supplier passes a sample test and a site audit, then starts with a small order.
        to: /sustainableSupplyChain
  - type: faq
    title:
      zh: 合作之前
      en: Before we do business
    items:
      - title:
          zh: 需要先交保证金吗？
          en: Do I need to pay a deposit to register?
        text:
          zh: 登记和询价都不收费。货款只付到合同写明的公司账户，任何员工都无权用个人账户收款。
          en: 'No. Registration and quotations are free. Pay only into the company account named in your contract: no employee may take money personally.'
      - title:
          zh: 可以通过中间人拿到更低的价格吗？
          en: Can an agent get me a better price?
        text:
          zh: 不能。同一区域、同一天，所有客户看到的是同一张报价单。
          en: No. On any day, every customer in a region sees the same price list.
      - title:
          zh: 对结算有异议怎么办？
          en: What if I dispute an invoice?
        text:
          zh: 七天内联系业务窗口，过磅录像和化验留样都可以调取复核。
          en: Tell the team within seven days. We keep weighbridge video and laboratory samples so that both sides can check.
