# The development course. The site sorts it by year.
- year: 1998
  title:
    zh: 36 头母猪
    en: Thirty-six sows
  text:
    zh: 第一个猪场在青穗县建成，只有两排砖房。
    en: 'The first farm opens in Qingsui County: two rows of brick sheds.'

- year: 2003
  title:
    zh: 自己做饲料
    en: Our own feed
  text:
    zh: 第一座饲料厂投产，从此知道猪吃下的每一样东西。
    en: The first mill starts up, and from now on we know everything our pigs eat.

- year: 2006
  title:
    zh: 建立核心群
    en: A nucleus herd
  text:
    zh: 开始逐头测定、自主选育种猪。
    en: We begin testing pigs one by one and selecting our own breeding stock.

- year: 2008
  title:
    zh: 禾苗助学
    en: Seedling Scholarships
  text:
    zh: 第一批助学金发到猪场所在乡镇的学生手中。
    en: The first grants reach students in the townships where we farm.

- year: 2009
  title:
    zh: 低蛋白日粮
    en: Low-protein diets
  text:
    zh: 用氨基酸替代部分豆粕，省下粮食，也减少氮排放。
    en: Amino acids replace part of the soybean meal, saving crops and cutting nitrogen.

- year: 2014
  title:
    zh: 公司上市
    en: A listed company
  text:
    zh: 募集的资金用于在省外建设猪场和饲料厂。
    en: The money raised builds farms and mills beyond our home province.

- year: 2018
  title:
    zh: 空气过滤猪舍
    en: Air-filtered barns
  text:
    zh: 新建猪舍的进风全部经过过滤，把病原挡在墙外。
    en: Every new barn filters its incoming air to keep disease outside.

- year: 2019
  title:
    zh: 进入屠宰
    en: Into processing
  text:
    zh: 第一座屠宰厂投产，产业链延伸到餐桌。
    en: The first slaughter plant opens, carrying the chain through to the table.

- year: 2021
  title:
    zh: 首份 ESG 报告
    en: First ESG report
  text:
    zh: 开始逐年公开排放、用水和员工数据。
    en: We start publishing yearly figures on emissions, water and staff.

- year: 2025
  title:
    zh: 1,260 万头
    en: 12.6 million pigs
  text:
    zh: 186 个猪场分布于 9 个省，员工达到 26,000 人。
    en: The company has 186 farms in nine provinces and 26,000 employees.
