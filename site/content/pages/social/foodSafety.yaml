title:
  zh: 食品安全与溯源
  en: Food safety and tracing
lead:
  zh: 写给买肉的人：怎样查到手里这盒肉的来处，怎样判断它是否新鲜，回家以后怎样存放。
  en: 'For shoppers: how to find where your pack came from, how to tell that it is fresh, and how to keep it at home.'
blocks:
  - type: feature
    title:
      zh: 一个码，查到底
      en: One code tells the whole story
    image: /media/art/trace-code.svg
    paragraphs:
      - zh: 每个包装上的追溯码，对应着养殖场、出栏日期、检疫证明、屠宰批次和运输温度。这些记录由设备在生产中自动生成，至少保存两年。
        en: The code on each pack leads to its farm, sale date, health certificate, slaughter batch and transport temperatures. Equipment writes these records as the work is done, and we keep them for at least two years.
    points:
      - zh: 不外购生猪，不代宰
        en: We buy in no pigs, and slaughter for nobody else
      - zh: 食品安全负责人可以否决任何一批产品
        en: The director of food safety can stop any batch
  - type: facts
    title:
      zh: 扫码以后能看到什么
      en: What the code shows you
    items:
      - title:
          zh: 养殖场
          en: The farm
        text:
          zh: 猪场名称、所在的县和出栏日期。小包装可以追到同一天出栏的一批猪，白条可以追到具体的一头。
          en: Its name, its county and the day the pigs left. A retail pack leads to that day’s batch, and a carcass to the one pig.
      - title:
          zh: 检疫与检验
          en: Inspection
        text:
          zh: 官方兽医出具的检疫证明编号，以及这一批的兽药残留检测结果。
          en: The number of the official vet’s certificate, and the batch’s residue results.
      - title:
          zh: 屠宰与包装
          en: Slaughter and packing
        text:
          zh: 工厂名称和两个日期。因为要先冷却 24 小时，包装日期通常比屠宰日期晚一天。
          en: The plant and both dates. Packing is usually a day after slaughter, because the pork is chilled for 24 hours first.
      - title:
          zh: 运输温度
          en: The journey
        text:
          zh: 从出厂到门店收货的温度曲线，正常应在 0 至 4℃ 之间。
          en: The temperature from plant to shop, which should stay between 0 and 4°C.
  - type: faq
    title:
      zh: 这样的肉还能吃吗
      en: Is this pork all right?
    items:
      - title:
          zh: 真空包装里的肉颜色发暗
          en: It looks dark in its vacuum pack
        text:
          zh: 正常。没有氧气时肉呈紫红色，开袋十几分钟后会转为鲜红。如果发绿、发黏或有酸臭味，请不要食用。
          en: That is normal. Pork is purplish without oxygen, and reddens within a quarter of an hour of opening. Do not eat it if it is green, slimy or sour-smelling.
      - title:
          zh: 肉皮上有蓝色或红色的印章
          en: There is a blue or red stamp on the skin
        text:
          zh: 这是检疫和检验合格的印章，使用食用色素，介意的话切掉即可。
          en: It shows that the carcass passed inspection. The ink is food colouring, and you can trim it off.
      - title:
          zh: 包装鼓起来了，或者漏气
          en: The pack is swollen or leaking
        text:
          zh: 气调盒的膜略微鼓起是正常的。明显胀起或已经破损的，请不要食用，凭照片即可退款。
          en: The film on a sealed tray normally domes a little. If it is tight or torn, do not eat the pork. A photograph is enough for a refund.
      - title:
          zh: 保质期内吃不完
          en: I cannot use it by the date
        text:
          zh: 请在到期前分成小份冷冻，三个月内吃完。提前一晚放到冷藏室解冻，解冻后不要再冻。
          en: Freeze it in portions before the date, and use it within three months. Thaw it overnight in the fridge, and do not refreeze it.
  - type: cards
    title:
      zh: 最后一关在您的厨房
      en: The last step is in your kitchen
    items:
      - title:
          zh: 尽快冷藏
          en: Chill it soon
        text:
          zh: 购物时最后拿肉，到家就放进冰箱下层。
          en: Pick up meat last, and put it on the bottom shelf of the fridge as soon as you are home.
      - title:
          zh: 生熟分开
          en: Keep raw apart
        text:
          zh: 切生肉的刀和砧板单独用，处理完洗手。
          en: Use a separate knife and board for raw meat, and wash your hands afterwards.
      - title:
          zh: 烧熟煮透
          en: Cook it through
        text:
          zh: 肉馅和香肠的中心温度应达到 71℃ 以上。
          en: Mince and sausages should reach at least 71°C in the middle.
  - type: callout
    text:
      zh: 扫不出码，或者对买到的肉有疑问？请保留包装，拨打 400-000-0007。
      en: If a code will not scan, or you have doubts about a pack, keep it and call 400-000-0007.
    label:
      zh: 其他联系方式
      en: Other ways to reach us
    to: /contactUs
