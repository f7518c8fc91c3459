type: media
date: 2026-10-12
title:
  zh: 产房里的夜班
  en: Night shift in the farrowing house
summary:
  zh: 记者经过两天隔离，跟随饲养员度过了迎接 400 头仔猪的一夜。
  en: After two days in quarantine, a reporter spends the night on which 400 piglets are born.
source:
  zh: 澄禾晚报（虚构）
  en: Chenghe Evening Post (fictional)
picInfo: /media/art/vet.svg
body:
  zh: |
    进入柳湾二场之前，记者洗了三次澡，连眼镜也消了毒。晚上八点，夜班饲养员开始巡栏，这一夜有 28 头母猪临产。

    报道写道，传感器能告诉她哪头母猪开始分娩，但把最弱小的仔猪擦干、送到乳头旁吃上初乳，仍然要靠一双手。
  en: |
    Getting into Liuwan Farm 2 took three showers and a disinfected pair of glasses. At eight in the evening the night keeper began her rounds, with 28 sows due.

    Sensors tell her which sow has started, the story notes, but drying the smallest piglet and guiding it to its first milk still takes a pair of hands.
