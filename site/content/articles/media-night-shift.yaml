type: media
date: 2026-10-12
topic: people
title:
  zh: 产房里的夜班
  en: Night shift in the farrowing house
summary:
  zh: 记者经过两天隔离，跟随饲养员度过了迎接 400 头仔猪的一夜。
  en: After two days in quarantine, a reporter spends the night on which 400 piglets are born.
source:
  zh: 澄禾晚报（虚构）
  en: Chenghe Evening Post (fictional)
picInfo: /media/art/heat-lamp.svg
body:
  zh: |
    进入柳湾二场之前，记者洗了三次澡，连眼镜也消了毒。晚上八点，夜班饲养员开始巡栏，这一夜有 28 头母猪临产。

    报道写道，传感器能告诉她哪头母猪开始分娩，但把最弱小的仔猪擦干、送到乳头旁吃上初乳，仍然要靠一双手。

    凌晨两点，一头初产母猪隔了四十分钟还没有产下下一头。饲养员叫来值班兽医助产，最后三头仔猪都活了下来。到早上六点交班，她在产房里走了一万九千步，笔记上记着 400 头活仔和 23 头死胎。

    文章没有回避这份工作的代价：她已经十九天没有回家，和上小学的女儿靠视频见面。记者也问到母猪为什么要待在无法转身的产床里。场长回答，这是为了防止压死仔猪，可以打开的产床还在试验，尚未推广。
  en: |
    Getting into Liuwan Farm 2 took three showers and a disinfected pair of glasses. At eight in the evening the night keeper began her rounds, with 28 sows due.

    Sensors tell her which sow has started, the story notes, but drying the smallest piglet and guiding it to its first milk still takes a pair of hands.

    At two in the morning a first-time mother went forty minutes without another piglet. The keeper called the duty vet, and the last three were born alive. By the handover at six she had walked 19,000 steps, and her notebook showed 400 born alive and 23 stillborn.

    The story does not hide what the job costs. She had not been home for nineteen days, and saw her young daughter only by video. The reporter also asked why sows are kept in crates where they cannot turn. To stop them crushing piglets, the manager said; crates that open are still only on trial.
