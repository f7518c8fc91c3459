# Sample announcements. Put each PDF in media/files/, or print it from sources/documents/.
- title:
    zh: 2026 年 11 月生猪销售简报
    en: Pig sales in November 2026
  date: 2026-12-07
  summary:
    zh: 当月销售生猪 121 万头，商品猪均价每公斤 15.1 元。
    en: We sold 1.21 million pigs, with market hogs averaging 15.1 yuan a kilogram.
  fileUrl:
    zh: /media/files/sales-2026-11.pdf
    en: /media/files/sales-2026-11-en.pdf

- title:
    zh: 2026 年第三季度经营情况公告
    en: Operating results for the third quarter of 2026
  date: 2026-10-26
  summary:
    zh: 前三季度销售生猪 1,010 万头，同比增长 8.6%。
    en: Pig sales for the nine months rose 8.6% to 10.1 million.
  fileUrl:
    zh: /media/files/third-quarter-2026.pdf
    en: /media/files/third-quarter-2026-en.pdf

- title:
    zh: 关于禾原转债 2026 年付息的公告
    en: Interest payment on the convertible bond for 2026
  date: 2026-08-12
  summary:
    zh: 每张面值 100 元的转债派发利息 1.00 元（含税）。
    en: Each 100-yuan bond pays 1.00 yuan before tax.
  fileUrl:
    zh: /media/files/bond-interest-2026.pdf
    en: /media/files/bond-interest-2026-en.pdf

- title:
    zh: 2025 年度权益分派实施公告
    en: Payment of the 2025 dividend
  date: 2026-06-10
  summary:
    zh: 每 10 股派发现金红利 4.60 元（含税）。
    en: A cash dividend of 4.60 yuan before tax is paid on every ten shares.
  fileUrl:
    zh: /media/files/dividend-2025.pdf
    en: /media/files/dividend-2025-en.pdf

- title:
    zh: 2025 年度股东会决议公告
    en: Resolutions of the 2025 annual general meeting
  date: 2026-05-19
  summary:
    zh: 年度报告、利润分配和续聘审计机构三项议案均获通过。
    en: The annual report, the dividend and the auditor's reappointment were all approved.
  fileUrl:
    zh: /media/files/general-meeting-2025.pdf
    en: /media/files/general-meeting-2025-en.pdf

- title:
    zh: 2025 年年度报告
    en: Annual report 2025
  date: 2026-04-22
  summary:
    zh: 营业收入 268.4 亿元，净利润 23.7 亿元，拟每 10 股派现 4.60 元。
    en: Revenue was 26,840 million yuan and net profit 2,370 million, with a proposed dividend of 4.60 yuan on every ten shares.
  fileUrl:
    zh: /media/files/annual-results-2025.pdf
    en: /media/files/annual-results-2025-en.pdf

- title:
    zh: 关于投资建设白鹭滩第二条分割线的公告
    en: Investment in a second cutting line at Bailutan
  date: 2025-11-03
  summary:
    zh: 项目投资 1.6 亿元，全部使用自有资金。
    en: The project will cost 160 million yuan, all from the company's own funds.
  fileUrl:
    zh: /media/files/cutting-line-investment.pdf
    en: /media/files/cutting-line-investment-en.pdf
