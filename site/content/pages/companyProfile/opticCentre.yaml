title:
  zh: 视频中心
  en: Films and albums
lead:
  zh: 猪场不能随便进，我们把里面的日常做成了短片和合集。
  en: A pig farm cannot open its gates to everyone, so we have put daily life there into short films and albums.
blocks:
  - type: live
    title:
      zh: 全部影像
      en: Watch and browse
    source: videos
