title:
  zh: 价值育种
  en: Breeding for value
lead:
  zh: 我们不追单项纪录。一头好种猪，要让养猪的、卖肉的和吃肉的都满意。
  en: We do not chase single records. A good breeding pig has to satisfy the farmer, the butcher and the cook.
blocks:
  - type: chart
    title:
      zh: 选种时各项性状的权重
      en: What we select for
    intro:
      zh: 每个性状按它在整条产业链上的经济贡献加权，每年复核一次。
      en: Each trait is weighted by what it earns along the whole chain, and the weights are reviewed yearly.
    kind: donut
    unit:
      zh: 权重（%）
      en: Weight in the index (%)
    labels:
      - zh: 饲料效率
        en: Feed efficiency
      - zh: 繁殖力
        en: Fertility
      - zh: 生长速度
        en: Growth
      - zh: 健康与肢蹄
        en: Health and sound legs
      - zh: 肉质
        en: Meat quality
    series:
      - name:
          zh: 权重
          en: Weight
        values:
          - 28
          - 24
          - 18
          - 16
          - 14
  - type: feature
    title:
      zh: 把屠宰线上的数据送回育种场
      en: From the cutting room back to the herd
    image: /media/art/genetics.svg
    paragraphs:
      - zh: 因为猪场和工厂都是自己的，每一头猪的背膘、肉色和滴水损失都能对应到它的父母。这些记录和基因型一起，决定下一代留谁做种。
        en: Because we own both the farms and the plants, each pig’s backfat, meat colour and drip loss can be matched to its parents. Those records, with its genotype, decide which animals breed the next generation.
  - type: figures
    items:
      - value: 12,000
        label:
          zh: 核心群母猪（头）
          en: Nucleus sows
      - value: 86,000
        label:
          zh: 每年性能测定（头）
          en: Pigs performance-tested a year
      - value: '3'
        unit:
          zh: 个品种
          en: breeds
        label:
          zh: 大白、长白、杜洛克
          en: Large White, Landrace and Duroc
  - type: cards
    title:
      zh: 三个品种，各有分工
      en: Three breeds, three jobs
    items:
      - title:
          zh: 大白：母系的基础
          en: 'Large White: the base of the dam line'
        text:
          zh: 重点选择产活仔数、泌乳力和使用年限。核心群 6,000 头，分在三个场。
          en: Selected for live piglets, milk and a long working life. The 6,000 nucleus sows are on three farms.
      - title:
          zh: 长白：与大白配套
          en: 'Landrace: her partner'
        text:
          zh: 重点选择乳头数、母性和仔猪均匀度。与大白杂交得到的二元母猪，比双亲都多产。核心群 3,600 头。
          en: Selected for teats, mothering and even litters. Crossed with Large White, it gives a sow more prolific than either parent. There are 3,600 nucleus sows.
      - title:
          zh: 杜洛克：商品猪的父本
          en: 'Duroc: the sire of market hogs'
        text:
          zh: 重点选择料肉比、生长速度和肌内脂肪，后代全部用于产肉。核心群 2,400 头。
          en: Selected for feed conversion, growth and marbling. All its crossbred offspring go for pork. There are 2,400 nucleus sows.
  - type: steps
    title:
      zh: 一头种公猪是怎样选出来的
      en: How a boar is chosen
    items:
      - title:
          zh: 出生
          en: At birth
        text:
          zh: 记录初生重和同窝仔猪数，取耳组织做基因分型，有遗传缺陷的整窝不留种。
          en: We record his weight and litter, and genotype a snip of ear. One inherited defect rules out the whole litter.
      - title:
          zh: 测定
          en: On test
        text:
          zh: 从 30 公斤到 100 公斤，测定站记下每一次采食，结束时用超声测背膘和眼肌。
          en: From 30 to 100 kg a feeding station logs every meal. Backfat and loin are then measured by ultrasound.
      - title:
          zh: 评估
          en: Ranked
        text:
          zh: 结合本身、同胞和基因组信息计算指数，再逐头检查肢蹄和体型。
          en: His own results, his siblings’ and his genotype make an index, and his legs and build are judged by eye.
      - title:
          zh: 入站
          en: At stud
        text:
          zh: 只有前 2% 进入公猪站，使用不超过一年就由下一代接替。
          en: The top 2% go to stud, and give way to the next generation within a year.
  - type: table
    title:
      zh: 核心群的选育进展
      en: Progress in the nucleus herd
    columns:
      - zh: 性状
        en: Trait
      - '2021'
      - '2023'
      - '2025'
    rows:
      - - zh: 大白母猪窝产仔数（头）
          en: Large White litter size
        - '14.3'
        - '14.8'
        - '15.2'
      - - zh: 大白达 100 公斤日龄
          en: Large White days to 100 kg
        - '162'
        - '159'
        - '156'
      - - zh: 杜洛克测定期料肉比
          en: Duroc feed conversion on test
        - '2.36'
        - '2.30'
        - '2.24'
      - - zh: 杜洛克肌内脂肪
          en: Duroc marbling
        - 2.6%
        - 2.8%
        - 3.0%
    note:
      zh: 均为当年测定猪的平均值。核心群的进展传到商品猪，约需三年。
      en: Averages of the pigs tested that year. Gains in the nucleus take about three years to reach market hogs.
  - type: text
    title:
      zh: 为什么不把产仔数选到最高
      en: Why we do not push litter size further
    paragraphs:
      - zh: 一窝仔猪多过母猪的乳头，弱仔和死亡就会增加。所以我们的繁殖指标算的是出生后第五天还活着的头数，而不是生下来的头数。近交系数每代的增量控制在 0.5% 以内，主要血统另有冷冻精液异地保存。
        en: When a sow has more piglets than teats, more are weak and more die. So our fertility score counts piglets alive on day five, not piglets born. Inbreeding is held to 0.5% a generation, and the main bloodlines are also kept as frozen semen at a separate site.
