# Public welfare projects. The figures are samples.
- title:
    zh: 禾苗助学
    en: Seedling Scholarships
  text:
    zh: 资助猪场所在县的学生读完高中和大学，助学金直接发给本人。
    en: Grants, paid directly, see students from our farming counties through high school and university.
  since: 2008
  picInfo: /media/art/school.svg
  figure:
    label:
      zh: 截至 2025 年资助学生
      en: Students helped by 2025
    value: 18,600
    unit:
      zh: 人
      en: students

- title:
    zh: 田间课堂
    en: Field school
  text:
    zh: 农艺师免费为农户测土，在地头讲解怎样用粪肥替代化肥。
    en: Agronomists test growers' soil for free, and show in the field how manure can replace fertiliser.
  since: 2017
  picInfo: /media/art/field-class.svg
  figure:
    label:
      zh: 已举办
      en: Held so far
    value: 200
    unit:
      zh: 期
      en: classes

- title:
    zh: 应急救援
    en: Emergency relief
  text:
    zh: 洪涝之后，防疫队伍带着消毒车、饲料和食品支援周边村庄。
    en: After floods, our biosecurity crews bring disinfection trucks, feed and food to nearby villages.
  since: 2016
  picInfo: /media/art/relief.svg
  figure:
    label:
      zh: 常备志愿者
      en: On call
    value: 480
    unit:
      zh: 人
      en: volunteers

- title:
    zh: 老年食堂
    en: Village canteens
  text:
    zh: 冷链车每周顺路为村里的老年食堂送去新鲜猪肉。
    en: Passing cold-chain trucks drop fresh pork each week at canteens for the elderly.
  since: 2026
  picInfo: /media/art/canteen.svg
  figure:
    label:
      zh: 覆盖
      en: Reaching
    value: 26
    unit:
      zh: 个村
      en: villages
