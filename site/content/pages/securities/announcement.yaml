title:
  zh: 公司公告
  en: Announcements
lead:
  zh: 销售简报、定期报告、股东会决议和分红派息公告，按发布时间排列。
  en: Sales updates, periodic reports, resolutions and dividend notices, newest first.
blocks:
  - type: live
    title:
      zh: 最新公告
      en: Latest announcements
    source: announcements
    note:
      zh: 公告均为 PDF 文件，在新窗口打开。
      en: Each is a PDF, and opens in a new tab.
  - type: facts
    title:
      zh: 信息披露
      en: Disclosure
    items:
      - title:
          zh: 定期披露
          en: Regular notices
        text:
          zh: 销售简报在每月 10 日前发布，年度报告在四月发布。
          en: Monthly sales come out by the 10th, and the annual report in April.
      - title:
          zh: 临时公告
          en: Other notices
        text:
          zh: 重大投资、分红、付息和股东会决议，在两个交易日内公告。
          en: Major investments, dividends, interest and resolutions are announced within two trading days.
      - title:
          zh: 更正
          en: Corrections
        text:
          zh: 已发布的公告不作修改。发现错误时另发更正公告，并说明改动之处。
          en: A published notice is never altered. A mistake gets a notice of its own, which says what changed.
      - title:
          zh: 咨询
          en: Questions
        text:
          zh: 董事会办公室：400-000-0008，ir@example.com
          en: 'Board Office: 400-000-0008 or ir@example.com'
