type: integrity
date: 2026-02-02
title:
  zh: 致合作伙伴：春节期间请勿馈赠礼品
  en: 'To our partners: no gifts this Spring Festival, please'
summary:
  zh: 礼品、礼金和宴请不会带来订单，只会让双方为难。
  en: Gifts, cash and banquets win no orders, and put both sides in a hard place.
picInfo: /media/art/no-gifts.svg
body:
  zh: |
    公司员工不得接受合作伙伴的礼品、礼金、购物卡和宴请。确实无法当面退回的，须在三个工作日内上交登记。

    如有员工索要或暗示，请通过在线举报告诉我们。举报可以匿名，也不会影响正常合作。

    ## 这些也算礼品

    - 电子红包、充值卡和提货券，不论金额大小
    - 寄到员工家中，或者送给其亲属的年货和土特产
    - 代付的旅游、住宿、用车和娱乐费用

    去年春节期间，员工共登记上交礼品 137 件。能退的已经退回，不易保存的食品转赠给了敬老院，并逐一致函说明。节前的货款将按合同日期支付，不需要托人催办。

    举报电话 400-000-0009 在假期照常有人接听。
  en: |
    Our staff may not accept gifts, cash, shopping cards or hospitality from business partners. Anything that cannot be refused on the spot must be handed in within three working days.

    If anyone asks or hints, please tell us through the online report form. You may stay anonymous, and your business with us will not suffer.

    ## These count as gifts too

    - Digital red packets, top-up cards and vouchers, however small.
    - Hampers and local produce sent to an employee's home or family.
    - Travel, hotels, cars or entertainment paid for on their behalf.

    Last Spring Festival, staff handed in 137 gifts. We returned what we could, gave the perishables to care homes, and wrote to each sender. Invoices due before the holiday will be paid on their dates, and nobody needs to put in a word.

    The integrity line, 400-000-0009, is answered throughout the holiday.
