type: integrity
date: 2026-09-15
title:
  zh: 关于一起原粮验收收受好处案件的通报
  en: 'Case notice: payments taken for grading grain'
summary:
  zh: 一名验收人员收受供应商钱款、抬高玉米等级，已被解除劳动合同并移送司法机关。
  en: A grader who took money to mark up a supplier's maize has been dismissed and referred to the authorities.
picInfo: /media/art/integrity.svg
body:
  zh: |
    经匿名举报并查实，某饲料厂一名验收人员在五个月内收受供应商 4.6 万元，为 19 车水分超标的玉米抬高等级。相关玉米在入库复检时均已烘干，未影响饲料安全。

    ## 处理与整改

    - 解除当事人劳动合同，并移送司法机关
    - 终止与该供应商的合作
    - 所有饲料厂改为自动扦样、盲样检测
    - 按规定向举报人发放奖励

    ## 漏洞在哪里

    该厂夜间只有一人当班，扦样和定级由同一个人完成。入库复检虽然多次发现水分偏高，结果却只用于安排烘干，没有与验收记录比对。现在两次结果相差超过 0.5 个百分点，系统就会通知审计监察部。该厂厂长因管理失职被扣发半年绩效薪酬。
  en: |
    An anonymous report led us to a grader who, over five months, took 46,000 yuan to pass 19 loads of damp maize at a higher grade. All of it had been dried after a second check at the silo, and feed safety was not affected.

    ## What was done

    - The employee was dismissed and the case referred to the authorities.
    - The supplier's contract was ended.
    - Every mill now samples by machine and tests blind.
    - The reporter was paid the reward due.

    ## How it was possible

    At night the mill had one person on duty, who both took the sample and graded it. The second check found damp grain again and again, but was used only to schedule drying and never compared with the grade. A gap of over half a point now alerts the audit office. The mill's manager lost six months' performance pay.
