type: integrity
date: 2026-05-20
title:
  zh: 关于一起售猪过磅作假案件的通报
  en: 'Case notice: false weights at a pig sale'
summary:
  zh: 一名销售人员与客户串通虚增车辆皮重，损失已全部追回。
  en: A salesperson and a buyer inflated a truck's empty weight. The loss has been recovered in full.
picInfo: /media/art/weighbridge.svg
body:
  zh: |
    审计发现，同一辆运猪车的空车重量在两个月内相差 400 多公斤。经查，客户在过磅后放掉暗藏水箱中的水，一名销售人员知情并分得好处，共造成损失 7.2 万元。

    当事员工已被解除劳动合同，该客户被停止交易。地磅系统现在会自动比对每辆车的历史皮重，偏差过大时须由第二人复核。

    ## 排查结果

    案发后，审计监察部复核了全部销售点过去十二个月的磅单，另有 17 辆车的皮重波动较大。经调取录像，均由更换轮胎、加装隔板或油量不同造成，没有发现新的违规。

    ## 请客户配合

    - 空车和重车过磅时，司机和随车人员都须下车
    - 车辆装有喷淋水箱的，两次过磅前都须排空
    - 车辆改装后，请重新备案皮重
  en: |
    An audit found that one livestock truck's empty weight had varied by over 400 kg in two months. The buyer had been draining a hidden tank after weighing, and a salesperson knew and took a share. The loss came to 72,000 yuan.

    The employee was dismissed and the buyer barred. Weighbridges now compare each truck with its own history, and a large difference needs a second person's check.

    ## What else we checked

    The audit office then went through twelve months of weigh tickets at every sales point, and found 17 more trucks whose empty weight had varied. Video showed new tyres, added partitions or fuel to be the cause each time.

    ## What we ask of buyers

    - Everyone leaves the cab for both weighings.
    - Sprinkler tanks are drained before both.
    - A truck that has been altered has its empty weight registered again.
