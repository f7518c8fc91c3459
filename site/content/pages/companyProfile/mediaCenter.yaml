title:
  zh: 媒体聚焦
  en: In the media
lead:
  zh: 记者眼中的禾原。表扬和批评，我们都照录在这里。
  en: Heyuan as reporters have seen it. We list the criticism along with the praise.
blocks:
  - type: live
    title:
      zh: 报道摘要
      en: Coverage
    source: mediaNews
  - type: facts
    title:
      zh: 可以直接引用的资料
      en: Facts you may quote
    items:
      - title:
          zh: 公司简介
          en: Who we are
        text:
          zh: 禾原食品股份有限公司创立于 1998 年，2014 年上市，总部位于澄禾市，从事饲料、育种、养猪和屠宰肉食业务。首次提及请用全称或“禾原食品”。
          en: Heyuan Foods Co., Ltd., founded in 1998 and listed in 2014, is a feed, breeding, pig-farming and pork company based in Chenghe. Please write "Heyuan Foods" on first mention.
      - title:
          zh: 规模
          en: Size
        text:
          zh: 截至 2025 年末，在 9 个省有猪场 186 座、饲料厂 14 座、屠宰厂 4 座，员工 26,000 人。
          en: 'At the end of 2025: 186 farms, 14 mills and four plants in nine provinces, and 26,000 employees.'
      - title:
          zh: 业绩
          en: Results
        text:
          zh: 2025 年销售生猪 1,260 万头，营业收入 268.4 亿元，净利润 23.7 亿元。
          en: 'In 2025: 12.6 million pigs sold, revenue of 26.84 billion yuan and net profit of 2.37 billion.'
      - title:
          zh: 容易写错的地方
          en: Often misreported
        text:
          zh: 生猪销量包含仔猪、种猪和供给自有屠宰厂的商品猪；600 万头是屠宰产能，2025 年实际屠宰 410 万头。
          en: Pigs sold includes piglets, breeding stock and hogs sent to our own plants. Six million head is slaughter capacity; we slaughtered 4.1 million in 2025.
  - type: faq
    title:
      zh: 采访须知
      en: For journalists
    items:
      - title:
          zh: 多久能得到答复？
          en: How soon will you answer?
        text:
          zh: 核实事实当天答复，书面采访三个工作日内答复。涉及食品安全或疫情的问询，新闻值班电话全天接听。
          en: Fact checks the same day, and written questions within three working days. For food safety or disease, the press line is answered at any hour.
      - title:
          zh: 可以进猪场拍摄吗？
          en: Can I film on a farm?
        text:
          zh: 可以，请提前一周预约。进场前需隔离 48 小时，拍摄器材须经消毒。时间紧的，可以使用青穗示范场的参观走廊，不必隔离。
          en: Yes, with a week’s notice. You will spend 48 hours in quarantine, and cameras are disinfected. The viewing gallery at Qingsui needs no quarantine.
      - title:
          zh: 稿件需要送审吗？
          en: Do you ask to approve copy?
        text:
          zh: 不需要。我们可以帮助核对数字和术语，但不要求改动观点。尚未公告的经营数据不能提供。
          en: No. We will check figures and terms if you wish, but not opinions. We cannot give results that have not been announced.
  - type: facts
    title:
      zh: 新闻联系人
      en: Press office
    items:
      - title:
          zh: 电话与邮箱
          en: Phone and email
        text:
          zh: 400-000-0011，press@example.com
          en: 400-000-0011 or press@example.com
