title:
  zh: 仔猪销售
  en: Piglets
lead:
  zh: 同一批仔猪来自同一座母猪场，日龄相差不超过七天，好养，出栏也整齐。
  en: Each batch comes from one sow farm and is born within one week, so the piglets are easy to rear and finish together.
blocks:
  - type: live
    title:
      zh: 本周参考价
      en: This week’s guide prices
    source: pigletOffers
  - type: table
    title:
      zh: 两种规格怎么选
      en: Weaned or nursery piglets
    columns:
      - zh: 项目
        en: Point
      - zh: 断奶仔猪
        en: Weaned
      - zh: 保育仔猪
        en: Nursery
    rows:
      - - zh: 日龄
          en: Age
        - zh: 24 至 28 天
          en: 24 to 28 days
        - zh: 45 至 50 天
          en: 45 to 50 days
      - - zh: 最低个体重
          en: Lightest piglet
        - 5.5 kg
        - 12 kg
      - - zh: 已做免疫
          en: Vaccinated against
        - zh: 圆环病毒、支原体
          en: Circovirus and mycoplasma
        - zh: 另加猪瘟、伪狂犬病
          en: Those, classical swine fever and pseudorabies
      - - zh: 进猪时室温
          en: Room on arrival
        - 28°C
        - 25°C
      - - zh: 养到 120 公斤
          en: Time to 120 kg
        - zh: 约 155 天
          en: About 155 days
        - zh: 约 135 天
          en: About 135 days
      - - zh: 适合
          en: Suits
        - zh: 有保育舍和供暖的猪场
          en: Farms with a heated nursery
        - zh: 只有育肥舍的猪场
          en: Farms with finishing barns only
    note:
      zh: 均为杜长大三元杂交，公猪已去势，公母大致各半。
      en: All are Duroc × Landrace × Large White. Males are castrated, and the sexes are about even.
  - type: feature
    title:
      zh: 装车前逐头检查
      en: Checked one by one before loading
    image: /media/art/piglets.svg
    paragraphs:
      - zh: 体重不足、有疝气或跛行的仔猪不会上车。每批仔猪附免疫记录和七天内的病原检测报告，并赠送三天的原场饲料，减少换料应激。
        en: No piglet that is underweight, ruptured or lame goes on the truck. Each batch comes with its vaccination record, a test report under a week old, and three days of the feed it is used to.
  - type: facts
    title:
      zh: 订购条件
      en: Terms
    items:
      - title:
          zh: 起订与预订
          en: Orders
        text:
          zh: 300 头起订，提前两周预订。三月至五月需求集中，建议提前一个月。
          en: From 300 head, two weeks ahead. Allow a month between March and May.
      - title:
          zh: 计价
          en: Price
        text:
          zh: 按头计价。整批均重超过规格的部分，每公斤加 16 元；不足的按同样标准扣减。
          en: By the head, plus or minus 16 yuan for each kilogram that the batch averages over or under its stated weight.
      - title:
          zh: 付款
          en: Payment
        text:
          zh: 签约时付两成定金并锁定价格，装车前付清。
          en: A 20% deposit fixes the price, and the rest is due before loading.
      - title:
          zh: 运输
          en: Delivery
        text:
          zh: 恒温车送到场外，车程不超过八小时，途中死亡由禾原承担。运费每公里 9 元。
          en: By heated truck to your gate, up to eight hours away, at 9 yuan a kilometre. Losses on the road are ours.
      - title:
          zh: 联系
          en: Contact
        text:
          zh: 400-000-0001，请告知猪场位置、栏位数和空栏天数。
          en: Call 400-000-0001 with your location, your number of places and how long the barn has stood empty.
  - type: faq
    title:
      zh: 补栏之前先算一算
      en: Before you restock
    items:
      - title:
          zh: 养到出栏，猪价多少才保本？
          en: What price do I need to break even?
        text:
          zh: 以 330 元的断奶仔猪为例：饲料约 950 元，疫苗、水电、人工和折旧约 230 元，再摊上死亡损失约 50 元，合计 1,560 元。按 120 公斤出栏，每公斤 13 元保本。这只是算例，请换成您自己的数字。
          en: Take a weaned piglet at 330 yuan. Add about 950 for feed, 230 for vaccines, power, labour and depreciation, and 50 for losses, and the pig costs 1,560 yuan. At 120 kg you break even at 13 yuan a kilogram. This is only an example, so use your own figures.
      - title:
          zh: 可以分几次进猪吗？
          en: Can I fill the barn in stages?
        text:
          zh: 不建议。日龄不同的猪住在一起，容易互相传病。一栋猪舍最好在一周内进满，数量多时我们会从同一座母猪场连续发车。
          en: We advise against it, because pigs of different ages pass illness to one another. Fill a barn within a week. For a large order we send several loads from the same sow farm.
      - title:
          zh: 跨省调运要办什么手续？
          en: What about moving pigs between provinces?
        text:
          zh: 检疫证明由我们申报，您需要提供养殖场备案信息，并在到场后向当地主管部门报告。遇到调运管制无法发货的，定金全额退还。
          en: We apply for the health certificate. You give us your farm’s registration, and report the arrival locally. If a movement ban stops delivery, your deposit is returned in full.
  - type: timeline
    title:
      zh: 接猪后的第一周
      en: Their first week with you
    items:
      - when:
          zh: 前一天
          en: Day before
        title:
          zh: 把猪舍烘热
          en: Warm the barn
        text:
          zh: 地面干透，室温升到 28℃。
          en: The floor should be dry and the room at 28°C.
      - when:
          zh: 当天
          en: Arrival
        title:
          zh: 先饮水，后喂料
          en: Water before feed
        text:
          zh: 让仔猪休息两小时，再少量多次喂料。
          en: Let them rest for two hours, then feed little and often.
      - when:
          zh: 第 4 天
          en: Day 4
        title:
          zh: 逐步换料
          en: Change feed slowly
        text:
          zh: 每天替换四分之一，留意粪便。
          en: Swap a quarter each day, and watch their dung.
      - when:
          zh: 第 7 天
          en: Day 7
        title:
          zh: 技术员回访
          en: We call
        text:
          zh: 核对采食量和成活情况，办理三包确认。
          en: Our adviser checks intake and survival, and settles any claim.
