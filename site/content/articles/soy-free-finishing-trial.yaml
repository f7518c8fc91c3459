type: company
date: 2026-09-08
topic: technology
title:
  zh: 无豆粕育肥日粮完成六万头对比试验
  en: Soy-free finishing diet completes a 60,000-pig trial
summary:
  zh: 80 公斤以上的育肥猪不用豆粕，日增重和瘦肉率与对照组没有明显差别。
  en: Pigs over 80 kg grew as fast and as lean without soybean meal as the control group did with it.
picInfo: /media/art/trough.svg
body:
  zh: |
    营养研究团队用十个月时间，在青穗、柳湾的 12 个猪场完成了育肥后期无豆粕日粮的对比试验。试验组以玉米、小麦和菜籽粕为主，按需要量补足六种氨基酸。

    试验组日增重 912 克，对照组 918 克；粪尿中的氮减少了 9%。在 30 公斤以下的小猪上，同样的做法使生长变慢，因此保育料仍将保留豆粕。

    两组猪各三万头，来自相同的母猪场，在同一栋猪舍里按单元交替安排，饲养员不知道哪个单元吃哪种料。屠宰后抽测了 1,200 头，瘦肉率分别为 58.1% 和 58.3%，肉色和滴水损失没有差别。按试验期间的原料价格，每头猪可再节省约 4 元。

    新配方将从冬季起分批推广，配方要点同时向合作养殖户公开。
  en: |
    Our nutrition team spent ten months comparing late-finishing diets on 12 farms in Qingsui and Liuwan. The trial diet was built on maize, wheat and rapeseed meal, with six amino acids added to meet the pigs' needs.

    Trial pigs gained 912 g a day against 918 g for the controls, and excreted 9% less nitrogen. The same approach slowed pigs under 30 kg, so nursery feed will keep its soybean meal.

    Each group had 30,000 pigs from the same sow farms, in alternate rooms of the same barns, and keepers did not know which was which. In 1,200 carcasses, lean was 58.1% against 58.3%, with no difference in colour or drip loss. At the prices of the time, the diet saved about 4 yuan more on each pig.

    The new diet goes into use in stages from this winter, and partner farms will be given its outline at the same time.
