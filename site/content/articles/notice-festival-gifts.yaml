type: integrity
date: 2026-02-02
title:
  zh: 致合作伙伴：春节期间请勿馈赠礼品
  en: 'To our partners: no gifts this Spring Festival, please'
summary:
  zh: 礼品、礼金和宴请不会带来订单，只会让双方为难。
  en: Gifts, cash and banquets win no orders, and put both sides in a hard place.
picInfo: /media/art/certificate.svg
body:
  zh: |
    公司员工不得接受合作伙伴的礼品、礼金、购物卡和宴请。确实无法当面退回的，须在三个工作日内上交登记。

    如有员工索要或暗示，请通过在线举报告诉我们。举报可以匿名，也不会影响正常合作。
  en: |
    Our staff may not accept gifts, cash, shopping cards or hospitality from business partners. Anything that cannot be refused on the spot must be handed in within three working days.

    If anyone asks or hints, please tell us through the online report form. You may stay anonymous, and your business with us will not suffer.
