title:
  zh: 业务联系
  en: Business enquiries
lead:
  zh: 六个业务窗口，收到询问后一个工作日内答复。
  en: Six teams, each of which answers within one working day.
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
