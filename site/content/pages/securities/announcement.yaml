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
