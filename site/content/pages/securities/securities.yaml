title:
  zh: 投资者关系
  en: Investor relations
lead:
  zh: 无论持股多少，每一位投资者都在同一时间得到同样的信息。
  en: Every investor gets the same information at the same time, whatever the size of the holding.
blocks:
  - type: live
    title:
      zh: 股票与可转债行情
      en: Shares and convertible bond
    source: stock
    note:
      zh: 证券及行情均为示例，不构成投资建议。
      en: The securities and their prices are samples, and not investment advice.
  - type: facts
    title:
      zh: 股票与可转债概况
      en: The shares and the bond
    items:
      - title:
          zh: 股票
          en: Shares
        text:
          zh: 2014 年上市，总股本 15.6 亿股。只有一种普通股，每股一票。
          en: Listed in 2014. There are 1,560 million shares, all of one class, with one vote each.
      - title:
          zh: 可转债
          en: Convertible bond
        text:
          zh: 共 2,000 万张，每张面值 100 元。2023 年 8 月 20 日起息，2029 年 8 月 19 日到期。
          en: There are 20 million bonds of 100 yuan each. Interest runs from 20 August 2023, and they mature on 19 August 2029.
      - title:
          zh: 票面利率
          en: Coupon
        text:
          zh: 六年依次为 0.30%、0.50%、1.00%、1.50%、1.80% 和 2.00%，每年 8 月 20 日付息。
          en: 0.30%, 0.50%, 1.00%, 1.50%, 1.80% and 2.00% over the six years, paid each 20 August.
      - title:
          zh: 转股价
          en: Conversion price
        text:
          zh: 现为每股 22.00 元，每次派息后等额下调。
          en: Now 22.00 yuan a share. It falls by the amount of each dividend.
  - type: table
    title:
      zh: 历年分红
      en: Dividend history
    columns:
      - zh: 年度
        en: Year
      - zh: 每 10 股（元）
        en: Per ten shares (yuan)
      - zh: 总额（亿元）
        en: Total (million yuan)
      - zh: 分红比例
        en: Payout ratio
    rows:
      - - 2025
        - 4.60
        - zh: 7.18
          en: 717.6
        - 30.3%
      - - 2024
        - 3.60
        - zh: 5.62
          en: 561.6
        - 29.3%
      - - 2023
        - 1.20
        - zh: 1.87
          en: 187.2
        - 43.5%
      - - 2022
        - 3.00
        - zh: 4.68
          en: 468.0
        - 22.4%
      - - 2021
        - 2.50
        - zh: 3.90
          en: 390.0
        - 28.3%
    note:
      zh: 均为含税金额，于次年六月发放。分红比例是分红总额占当年净利润的比例。
      en: Before tax, and paid in June of the next year. The payout ratio is the total as a share of that year’s net profit.
    intro:
      zh: 盈利年度的现金分红不低于净利润的 20%。在此之上，董事会根据负债水平和所处的周期位置决定比例。
      en: In a profitable year we pay out at least 20% of net profit in cash. Above that, the board weighs our debt and where we stand in the cycle.
  - type: chart
    title:
      zh: 谁持有禾原
      en: Who owns Heyuan
    kind: donut
    unit:
      zh: 占总股本（%）
      en: Share of all shares (%)
    labels:
      - zh: 禾原控股
        en: Heyuan Holdings
      - zh: 境内基金
        en: Domestic funds
      - zh: 保险与养老金
        en: Insurers and pension funds
      - zh: 境外机构
        en: Overseas institutions
      - zh: 员工持股计划
        en: Employee share plan
      - zh: 个人及其他
        en: Individuals and others
    series:
      - name:
          zh: 持股比例
          en: Holding
        values:
          - 41.5
          - 17
          - 8.5
          - 5.8
          - 4.2
          - 23
    note:
      zh: 截至 2025 年末，共有股东 86,400 户。控股股东的股份没有质押。
      en: At the end of 2025 there were 86,400 shareholders. The controlling shareholder has pledged none of its shares.
  - type: downloads
    title:
      zh: 股东常用文件
      en: Papers for shareholders
    items:
      - title:
          zh: 2025 年年度报告
          en: Annual report 2025
        text:
          zh: 五年主要数据、经营回顾、分部业绩、财务状况、分红方案、股东与风险。
          en: Five-year figures, business review, segments, financial position, dividend plan, shareholders and risks.
        file:
          zh: /media/files/annual-results-2025.pdf
          en: /media/files/annual-results-2025-en.pdf
      - title:
          zh: 2025 年度权益分派实施公告
          en: Payment of the 2025 dividend
        text:
          zh: 金额、登记日和发放方式。
          en: The amount, the record date and how it is paid.
        file:
          zh: /media/files/dividend-2025.pdf
          en: /media/files/dividend-2025-en.pdf
      - title:
          zh: 2025 年度股东会决议
          en: Resolutions of the 2025 annual general meeting
        text:
          zh: 三项议案及各自的票数。
          en: The three motions, and the votes on each.
        file:
          zh: /media/files/general-meeting-2025.pdf
          en: /media/files/general-meeting-2025-en.pdf
      - title:
          zh: 禾原转债 2026 年付息公告
          en: Interest on the convertible bond for 2026
        text:
          zh: 本期利息和历年转股价。
          en: This year’s interest, and the conversion price by year.
        file:
          zh: /media/files/bond-interest-2026.pdf
          en: /media/files/bond-interest-2026-en.pdf
  - type: facts
    title:
      zh: 股东服务
      en: For shareholders
    items:
      - title:
          zh: 领取红利
          en: Receiving a dividend
        text:
          zh: 登记日收市时持有股票即可，红利经证券公司自动到账。我们不会索要密码或验证码。
          en: Hold the shares at the close of the record date, and your broker credits your account. We never ask for a password or a code.
      - title:
          zh: 参加股东会
          en: Voting
        text:
          zh: 每年五月在澄禾总部召开，通知提前二十天发出。不能到场的，可以网络投票或委托他人。
          en: The annual general meeting is held in Chenghe each May, with twenty days’ notice. If you cannot come, vote online or name a proxy.
      - title:
          zh: 电话与邮箱
          en: Phone and email
        text:
          zh: 400-000-0008，ir@example.com。工作日 8:30 至 17:30，邮件在两个工作日内答复。
          en: 400-000-0008 or ir@example.com, from 8:30 to 17:30 on working days. We answer email within two working days.
      - title:
          zh: 来信
          en: Post
        text:
          zh: 澄禾市禾原大道 1 号，董事会办公室
          en: Board Office, 1 Heyuan Avenue, Chenghe
