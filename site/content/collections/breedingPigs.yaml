# Sample figures. litterSize is piglets per litter; adjustedAge is days to 100 kg;
# adjustedBackfat is millimetres at 100 kg; leanMeatRate is a percentage.
sows:
  - name:
      zh: 禾原大白母猪
      en: Heyuan Large White sow
    text:
      zh: 产仔多、泌乳好，是母系的基础。
      en: Large litters and plenty of milk make her the base of our dam line.
    picInfo: /media/art/sow.svg
    litterSize: 15.2
    adjustedAge: 156
    adjustedBackfat: 11.8
  - name:
      zh: 禾原长白母猪
      en: Heyuan Landrace sow
    text:
      zh: 体长、性情温顺，仔猪出生体重均匀。
      en: Long-bodied and calm, with piglets of even birth weight.
    picInfo: /media/art/sow-piglets.svg
    litterSize: 14.7
    adjustedAge: 154
    adjustedBackfat: 11.4
  - name:
      zh: 禾原二元母猪
      en: Heyuan crossbred sow
    text:
      zh: 长白与大白杂交，肢蹄结实、利用年限长，适合商品场。
      en: A Landrace and Large White cross, sound on her feet and long-lived, for commercial herds.
    picInfo: /media/art/sow-crossbred.svg
    litterSize: 15.8
    adjustedAge: 153
    adjustedBackfat: 12.3
boars:
  - name:
      zh: 禾原杜洛克公猪
      en: Heyuan Duroc boar
    text:
      zh: 终端父本，后代长得快、肌内脂肪适中。
      en: A terminal sire whose offspring grow fast and marble well.
    picInfo: /media/art/boar.svg
    leanMeatRate: 64.5
  - name:
      zh: 禾原大白公猪
      en: Heyuan Large White boar
    text:
      zh: 用于繁育后备母猪，女儿的繁殖成绩稳定。
      en: For breeding replacement gilts; his daughters farrow reliably.
    picInfo: /media/art/boar-large-white.svg
    leanMeatRate: 63.2
  - name:
      zh: 禾原长白公猪
      en: Heyuan Landrace boar
    text:
      zh: 用于生产二元母猪，后代体型整齐。
      en: For producing crossbred gilts of uniform build.
    picInfo: /media/art/boar-landrace.svg
    leanMeatRate: 62.8
