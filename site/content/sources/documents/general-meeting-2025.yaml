# A sample document. sources/README.md explains how it is written and printed.
period: 2025
reference:
  zh: 公告编号 2026-019
  en: Announcement 2026-019
body:
  zh: |
    # 会议情况
    - 会议于 2026 年 5 月 18 日在澄禾总部召开，由董事长主持，采用现场与网络投票相结合的方式。
    - 出席的股东及代理人代表 <votesPresent>股，占公司有表决权股份的 <turnout>%。

    # 审议的议案
    - 《<period> 年年度报告》：全年营业收入 <operatingRevenue>元，净利润 <netProfit>元。
    - 《<period> 年度利润分配方案》：每 10 股派发现金红利 <dividendPerTen> 元（含税），合计 <dividendTotal>元。
    - 《关于续聘审计机构的议案》：续聘现任会计师事务所，聘期一年，费用由审计委员会商定。

    # 表决结果
    三项议案均为普通决议，须经出席股份的过半数同意。三项议案均获通过，没有议案被否决。
    | 议案 | 同意（股） | 反对（股） | 弃权（股） | 同意比例
    | 年度报告 | <reportVotesFor> | <reportVotesAgainst> | <reportVotesWithheld> | <reportSupport>%
    | 利润分配 | <dividendVotesFor> | <dividendVotesAgainst> | <dividendVotesWithheld> | <dividendSupport>%
    | 续聘审计机构 | <auditorVotesFor> | <auditorVotesAgainst> | <auditorVotesWithheld> | <auditorSupport>%

    # 见证与备查
    - 两名股东代表和见证律师共同计票。律师认为，会议的召集和表决程序合法有效。
    - 会议记录存放于董事会办公室，股东可以预约查阅。
  en: |
    # The meeting
    - It was held at the Chenghe head office on 18 May 2026, with the chair of the board presiding. Votes were cast in person and online.
    - Shareholders and proxies represented <votesPresent> shares, or <turnout>% of the votes.

    # The motions
    - To approve the annual report for <period>, with revenue of <operatingRevenue> yuan and net profit of <netProfit> yuan.
    - To pay a dividend of <dividendPerTen> yuan before tax on every ten shares, or <dividendTotal> yuan in all.
    - To reappoint the auditor for one year, at a fee agreed by the audit committee.

    # The votes
    Each was an ordinary resolution, needing more than half of the shares represented. All three were approved.
    | Motion | For | Against | Withheld | In favour
    | Annual report | <reportVotesFor> | <reportVotesAgainst> | <reportVotesWithheld> | <reportSupport>%
    | Dividend | <dividendVotesFor> | <dividendVotesAgainst> | <dividendVotesWithheld> | <dividendSupport>%
    | Auditor | <auditorVotesFor> | <auditorVotesAgainst> | <auditorVotesWithheld> | <auditorSupport>%

    # Witnesses and records
    - Two shareholders and a lawyer counted the votes. In the lawyer's opinion, the meeting was properly called and the voting valid.
    - The minutes are kept at the board office, where shareholders may read them by appointment.
