title:
  zh: 调研活动
  en: Events and visits
lead:
  zh: 什么时候发布业绩，怎样参加说明会，怎样预约到禾原来看一看。
  en: When results come out, how to join a briefing, and how to book a visit.
blocks:
  - type: timeline
    title:
      zh: 投资者日历
      en: The investor’s year
    items:
      - when:
          zh: 每月上旬
          en: By the 10th
        title:
          zh: 销售简报
          en: Monthly sales
        text:
          zh: 10 日前公布上月的生猪销量和商品猪均价。
          en: The last month’s pig sales and average hog price.
      - when:
          zh: 四月下旬
          en: Late April
        title:
          zh: 年度报告与业绩说明会
          en: Annual report and briefing
        text:
          zh: 可持续发展报告同日发布。2026 年为 4 月 22 日，说明会在两天后举行。
          en: The sustainability report comes out the same day. In 2026 that was 22 April, with the briefing two days later.
      - when:
          zh: 五六月
          en: May and June
        title:
          zh: 股东会与分红
          en: General meeting and dividend
        text:
          zh: 2026 年的股东会于 5 月 18 日召开，红利于 6 月 18 日发放。
          en: In 2026 shareholders met on 18 May, and the dividend was paid on 18 June.
      - when:
          zh: 七月
          en: July
        title:
          zh: 现场调研
          en: Site visit
        text:
          zh: 每年开放一处场所，2026 年是育种中心。
          en: We open one site each year. In 2026 it was the breeding centre.
      - when:
          zh: 八月
          en: August
        title:
          zh: 可转债付息
          en: Bond interest
        text:
          zh: 每年 8 月 20 日付息，前一天为债权登记日。
          en: Interest is paid on 20 August. The record date is the day before.
      - when:
          zh: 十月下旬
          en: Late October
        title:
          zh: 三季度业绩与交流会
          en: Third-quarter results and call
        text:
          zh: 2026 年于 10 月 26 日公告，10 月 28 日举行电话交流会。
          en: In 2026 the results came out on 26 October, and the call was on the 28th.
  - type: live
    title:
      zh: 已举办的活动
      en: Past events
    source: surveys
    intro:
      zh: 每场活动的记录都在两个交易日内公开。
      en: The record of each is published within two trading days.
  - type: table
    title:
      zh: 三种参加方式
      en: Three ways to take part
    columns:
      - zh: 活动
        en: Event
      - zh: 时长
        en: Length
      - zh: 谁来回答
        en: Who answers
      - zh: 报名
        en: Booking
    rows:
      - - zh: 业绩说明会（线上）
          en: Results briefing, online
        - zh: 约一个半小时
          en: About 90 minutes
        - zh: 总裁、财务负责人
          en: Chief executive and finance chief
        - zh: 无须报名，可提前留言
          en: None. Send questions ahead if you like.
      - - zh: 总部座谈
          en: Meeting at head office
        - zh: 半天
          en: Half a day
        - zh: 董事会秘书、业务负责人
          en: Board secretary and business heads
        - zh: 提前十个工作日
          en: Ten working days ahead
      - - zh: 工厂或育种中心参观
          en: Tour of a plant or the breeding centre
        - zh: 一天
          en: A day
        - zh: 厂长或技术负责人
          en: Site manager or technical lead
        - zh: 每场限三十人
          en: Thirty places each
  - type: steps
    title:
      zh: 预约调研
      en: Booking a visit
    items:
      - title:
          zh: 写信
          en: Write
        text:
          zh: 把来访人数、希望的日期和问题清单发到 ir@example.com。个人投资者同样可以报名。
          en: Send your numbers, dates and questions to ir@example.com. Private investors are as welcome as institutions.
      - title:
          zh: 确认
          en: Confirm
        text:
          zh: 我们在两个工作日内答复。定期报告披露前三十天不安排调研。
          en: We reply within two working days. There are no meetings in the thirty days before results.
      - title:
          zh: 来访
          en: Visit
        text:
          zh: 请携带身份证件。出于防疫需要，来访前三天不要接触其他猪场；猪舍只能通过视频观看。
          en: Bring identification, and keep away from other pig farms for three days beforehand. Barns are seen by video only.
      - title:
          zh: 公开
          en: Publish
        text:
          zh: 交流内容限于已公开的信息。问答整理后在本站发布，交通和食宿请自理。
          en: We discuss only what is already public, and post the questions and answers here. Visitors pay for their own travel and lodging.
