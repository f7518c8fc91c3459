type: company
date: 2026-03-14
topic: people
title:
  zh: 开放日：120 位消费者隔着玻璃看养猪
  en: 'Open day: 120 shoppers see the barns from behind glass'
summary:
  zh: 参观者通过密闭走廊和实时画面，看完了从饲料到猪肉的全过程。
  en: Visitors followed pork from feed to pack through a sealed gallery and live cameras.
picInfo: /media/art/viewing-gallery.svg
body:
  zh: |
    出于防疫要求，猪场平时谢绝参观。青穗示范场为此修建了一条与猪舍空气完全隔开的走廊，3 月 14 日迎来了第一批客人。

    大家问得最多的是“猪多久出栏”和“用不用药”。驻场兽医的回答是：约六个月；生病的猪会得到治疗，但必须过了休药期、检测合格才能出场。

    参观全程约两个半小时。客人先在展厅看了饲料原料和灭菌过程，再沿走廊经过产房、保育舍和育肥舍，最后各自拿一盒猪肉扫码，查到它来自哪座猪场。结束时收回的问卷里，有 31 人提到母猪的栏位太窄，兽医介绍了群养改造的进度。

    开放日今后每季度举办一次，可通过“联系我们”页面的邮箱报名。
  en: |
    Disease control normally keeps visitors off our farms. The Qingsui demonstration farm has built a gallery that shares no air with the barns, and its first guests came on 14 March.

    The commonest questions were how long a pig takes to grow and whether it is given medicine. About six months, the farm's vet answered; and a sick pig is treated, but cannot leave until the withdrawal period is over and it has passed a residue test.

    The tour takes two and a half hours. Guests saw feed ingredients and how they are sterilised, walked past farrowing, nursery and finishing rooms, and ended by scanning a pack of pork to find its farm. On the feedback forms, 31 said that the sows' stalls were too narrow, and the vet explained how far the move to groups has come.

    Open days will now be held each quarter. To join one, write to the address on our contact page.
