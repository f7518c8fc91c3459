title:
  zh: 品质价值
  en: What quality is worth
lead:
  zh: 好肉不靠形容词。颜色、保水和肌内脂肪都能测量，也都能在锅里尝出来。
  en: Good pork needs no adjectives. Colour, juiciness and marbling can all be measured, and all show in the pan.
blocks:
  - type: cards
    title:
      zh: 三个尝得出的差别
      en: Three differences you can taste
    items:
      - title:
          zh: 下锅不出水
          en: It sears, not stews
        text:
          zh: 滴水损失控制在 2.5% 以内，炒肉不会变成煮肉。
          en: Drip loss is under 2.5%, so a stir-fry does not end up swimming.
        image: /media/art/pork-loin.svg
      - title:
          zh: 瘦肉也香
          en: Even the lean has flavour
        text:
          zh: 杜洛克父本带来约 3% 的肌内脂肪。
          en: Duroc sires give about 3% fat within the muscle.
        image: /media/art/pork-belly.svg
      - title:
          zh: 久炖不柴
          en: It stays tender
        text:
          zh: 24 小时冷却成熟，让肌肉自然松弛。
          en: Twenty-four hours of chilling lets the muscle relax.
        image: /media/art/soup-pot.svg
  - type: table
    title:
      zh: 我们测量的四项肉质指标
      en: Four things we measure
    columns:
      - zh: 指标
        en: Measure
      - zh: 我们的范围
        en: Our range
      - zh: 说明什么
        en: What it tells you
    rows:
      - - zh: 24 小时酸碱度
          en: pH after 24 hours
        - 5.6–5.9
        - zh: 过低的肉发白、渗水，多因宰前受惊
          en: Lower means pale, weeping meat, usually from stress
      - - zh: 肉色评分（1 至 6）
          en: Colour, from 1 to 6
        - 3–4
        - zh: 均匀的粉红至浅红色
          en: An even pink to light red
      - - zh: 肌内脂肪
          en: Marbling
        - 2.5–3.5%
        - zh: 低于 2% 时口感发干
          en: Below 2%, pork eats dry
      - - zh: 滴水损失
          en: Drip loss
        - ≤ 2.5%
        - zh: 越低，盒底的血水越少
          en: The lower it is, the drier the tray
    note:
      zh: 每座工厂每天抽测 30 头的背最长肌，结果反馈给来源猪场和育种团队。
      en: Each plant tests the loin of 30 pigs a day, and sends the results to their farm and to our breeders.
  - type: steps
    title:
      zh: 肉质是在哪几步定下来的
      en: Where eating quality is decided
    items:
      - title:
          zh: 选种
          en: Breeding
        text:
          zh: 种猪全部经过基因检测，剔除了容易产生白肌肉的应激基因。
          en: All breeding stock is tested, and the stress gene behind pale, watery pork has been bred out.
      - title:
          zh: 饲喂
          en: Feeding
        text:
          zh: 出栏前两个月少用含油高的原料，脂肪才洁白、紧实。
          en: Oily ingredients are limited for the last two months, so that the fat is white and firm.
      - title:
          zh: 静养
          en: Resting
        text:
          zh: 到厂后休息两小时以上。受惊的猪肌肉酸化太快，留不住水分。
          en: Pigs rest for two hours at the plant. The muscle of a frightened pig sours too fast to hold its juice.
      - title:
          zh: 冷却
          en: Chilling
        text:
          zh: 先快速降低表面温度，再慢慢冷透，避免肌肉遇冷收缩变硬。
          en: The surface is cooled quickly and the core slowly, so that the muscle does not tighten.
  - type: table
    title:
      zh: 热鲜肉、冷鲜肉和冷冻肉
      en: Warm, chilled or frozen
    columns:
      - zh: 类型
        en: Kind
      - zh: 温度
        en: Kept at
      - zh: 保存期
        en: Keeps for
      - zh: 口感
        en: Eating
    rows:
      - - zh: 热鲜肉
          en: Warm
        - zh: 常温
          en: Room temperature
        - zh: 当天
          en: The same day
        - zh: 未经成熟，偏紧实
          en: Firm, as it has not matured
      - - zh: 冷鲜肉
          en: Chilled
        - zh: 0 至 4℃
          en: 0 to 4°C
        - zh: 密封包装 3 至 7 天
          en: 3 to 7 days, sealed
        - zh: 柔嫩多汁
          en: Tender and juicy
      - - zh: 冷冻肉
          en: Frozen
        - zh: −18℃ 以下
          en: −18°C or below
        - zh: 数月
          en: Months
        - zh: 解冻时会流失部分肉汁
          en: Loses some juice on thawing
  - type: facts
    title:
      zh: 哪个部位做什么菜
      en: Which cut for which dish
    items:
      - title:
          zh: 五花肉
          en: Belly
        text:
          zh: 红烧、回锅、扣肉。小火炖一小时以上，肥肉才不腻。
          en: For braising and twice-cooked pork. Give it at least an hour on a low heat.
      - title:
          zh: 里脊
          en: Loin
        text:
          zh: 快炒、煎、炸。逆着纹理切，大火快速做熟，久煮会老。
          en: For stir-fries and cutlets. Slice across the grain, and cook it hot and fast.
      - title:
          zh: 前腿
          en: Shoulder
        text:
          zh: 包饺子、做丸子。肥瘦相间，吸水多，做馅最嫩。
          en: For dumplings and meatballs. It is streaked with fat and makes the juiciest filling.
      - title:
          zh: 后腿
          en: Leg
        text:
          zh: 卤、酱、切肉丝。瘦肉多，纤维略粗，炒之前先上浆。
          en: For poaching in stock, or shredding. It is lean and a little coarse, so marinate it before frying.
      - title:
          zh: 肋排
          en: Ribs
        text:
          zh: 炖汤、清蒸、糖醋。冷水下锅，撇去浮沫，汤更清。
          en: For soup, steaming or sweet-and-sour. Start them in cold water and skim for a clear broth.
  - type: text
    title:
      zh: 对餐饮客户，品质就是出成率
      en: For a caterer, quality is yield
    paragraphs:
      - zh: 一家每天用肉 200 公斤的食堂，滴水损失从 4% 降到 2.5%，每天就少损失三公斤肉，一年约一吨。规格整齐还能减少修割：同一箱五花肉的厚度相差不超过两厘米，切出来的每一份分量相近。
        en: A canteen that uses 200 kg a day saves three kilograms when drip loss falls from 4% to 2.5%, which is about a tonne a year. Even cuts also mean less trimming. The bellies in one case differ by no more than two centimetres in thickness, so portions come out alike.
