title:
  zh: 乡村振兴
  en: Rural renewal
lead:
  zh: 村里有活干、有学上、有人照顾老人，年轻人才会回来。
  en: Young people come back to a village when it has work, a good school and care for their parents.
blocks:
  - type: feature
    title:
      zh: 青穗县的十年
      en: Ten years in Qingsui County
    image: /media/art/village.svg
    paragraphs:
      - zh: 猪场带来了饲料厂，饲料厂带来了订单农田、运输队和修理铺。如今全县每一个禾原岗位之外，还有约两个岗位在为这条产业链服务。
        en: The farms brought a feed mill, and the mill brought contract growing, hauliers and repair shops. For each Heyuan job in the county, about two more now serve the same chain.
  - type: cards
    title:
      zh: 我们参与的四件事
      en: Four things we help with
    items:
      - title:
          zh: 把地种好
          en: Better land
        text:
          zh: 平整土地、配套灌溉，让小块田也能用上大农机。
          en: Levelling and irrigation, so that small plots can share large machines.
        image: /media/art/harvest.svg
        to: /highStandardFarmland
      - title:
          zh: 把人留下
          en: People who stay
        text:
          zh: 培养返乡青年经营自己的家庭农场。
          en: Training for young people who return to run their own farms.
        image: /media/art/training.svg
        to: /newFarmers
      - title:
          zh: 让孩子读书
          en: Children in school
        text:
          zh: 禾苗助学已资助 18,600 名学生。
          en: Seedling Scholarships have supported 18,600 students.
        image: /media/art/school.svg
        to: /publicWelfare
      - title:
          zh: 让收入稳定
          en: Steady incomes
        text:
          zh: 合作社出租猪舍，每年领取固定租金。
          en: Co-operatives lease barns to us for a fixed yearly rent.
        image: /media/art/farm.svg
        to: /povertyAlleviation
