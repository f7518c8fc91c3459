title:
  zh: 媒体聚焦
  en: In the media
lead:
  zh: 记者眼中的禾原。表扬和批评，我们都照录在这里。
  en: Heyuan as reporters have seen it. We list the criticism along with the praise.
blocks:
  - type: live
    title:
      zh: 报道摘要
      en: Coverage
    source: mediaNews
  - type: facts
    title:
      zh: 采访须知
      en: For journalists
    items:
      - title:
          zh: 联系邮箱
          en: Press office
        text: press@example.com
      - title:
          zh: 进场采访
          en: Visiting a farm
        text:
          zh: 请提前一周预约。进场前需隔离 48 小时，拍摄器材须经消毒。
          en: Please ask a week ahead. You will spend 48 hours in quarantine, and cameras are disinfected.
