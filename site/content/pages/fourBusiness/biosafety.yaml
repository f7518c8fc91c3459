title:
  zh: 生物安全
  en: Biosecurity
lead:
  zh: 人、车、物、猪、水、风，凡是要进猪场的，都当作带着病原来对待。
  en: 'People, trucks, goods, pigs, water and air: we treat everything that enters a farm as if it carried disease.'
blocks:
  - type: steps
    title:
      zh: 由外到内四道圈
      en: Four rings, from the outside in
    items:
      - title:
          zh: 三公里外
          en: 3 km out
        text:
          zh: 洗消中心：外来车辆到此为止。
          en: The wash station. Outside vehicles go no further.
      - title:
          zh: 场区大门
          en: The gate
        text:
          zh: 人员采样、隔离，物资拆去外包装。
          en: People are swabbed and quarantined, and goods lose their outer packing.
      - title:
          zh: 生活区
          en: Living quarters
        text:
          zh: 洗澡更衣，食材统一熟化后送入。
          en: Everyone showers and changes. Food arrives already cooked.
      - title:
          zh: 生产区
          en: The barns
        text:
          zh: 再洗一次澡，每栋猪舍用不同颜色的靴子。
          en: A second shower, and boots of a different colour for each barn.
  - type: feature
    title:
      zh: 洗干净还不够，要烘干
      en: 'Clean is not enough: it must be dry'
    image: /media/art/biosecurity.svg
    paragraphs:
      - zh: 车辆经过清洗和消毒后，还要在 70℃ 的烘干房里停留 30 分钟。温度和时间没有达到，出口的门就不会打开。
        en: After washing and disinfection, a truck spends 30 minutes in a drying bay at 70°C. The exit door stays shut until both the heat and the time have been reached.
  - type: table
    title:
      zh: 各类对象的处理参数
      en: How each thing is treated
    columns:
      - zh: 对象
        en: What
      - zh: 方法
        en: Method
      - zh: 放行条件
        en: Cleared when
    rows:
      - - zh: 人员
          en: People
        - zh: 洗澡、更衣，隔离 48 小时
          en: Shower, change and 48 hours’ quarantine
        - zh: 手、头发和手机拭子阴性
          en: Swabs of hands, hair and phone are clear
      - - zh: 车辆
          en: Trucks
        - zh: 冲洗、泡沫清洁、消毒，70℃ 烘干 30 分钟
          en: Rinse, foam, disinfect, and 30 minutes at 70°C
        - zh: 无可见污物，拭子阴性
          en: No dirt shows, and swabs are clear
      - - zh: 耐热物资
          en: Goods that stand heat
        - zh: 单层摆放，60℃ 保持一小时
          en: An hour at 60°C, in one layer
        - zh: 温度记录达标
          en: The heat log is complete
      - - zh: 疫苗等冷藏品
          en: Vaccines and chilled goods
        - zh: 拆到最小包装，消毒液浸泡
          en: Unpacked and dipped in disinfectant
        - zh: 换入场内保温箱
          en: Moved to the farm’s own cool box
      - - zh: 饮用水
          en: Water
        - zh: 过滤后加氯
          en: Filtered and chlorinated
        - zh: 末端余氯不低于 0.3 毫克/升
          en: At least 0.3 mg/l of chlorine at the drinker
      - - zh: 引进的种猪
          en: Incoming stock
        - zh: 场外隔离 45 天
          en: 45 days in isolation off site
        - zh: 首尾两次检测阴性
          en: Tests at the start and end are clear
  - type: checklist
    title:
      zh: 我们可以为您提供
      en: What we can do for you
    points:
      - zh: 为期两天的现场风险评估
        en: A two-day survey of your risks
      - zh: 洗消中心和隔离宿舍的设计
        en: Designs for a wash station and quarantine rooms
      - zh: 配有图示的岗位操作卡
        en: Illustrated instruction cards for each job
      - zh: 每季度一次不预先通知的复查
        en: An unannounced follow-up each quarter
  - type: facts
    title:
      zh: 费用与工期
      en: Cost and time
    items:
      - title:
          zh: 风险评估
          en: Risk survey
        text:
          zh: 每场 1.2 万元，检查 160 个项目，一周内交付按轻重排序的整改清单。
          en: 12,000 yuan a farm. We check 160 points, and send a ranked list of remedies within a week.
      - title:
          zh: 单通道洗消中心
          en: One-lane wash station
        text:
          zh: 约 85 万元，占地两亩，工期十周，每天可处理 12 辆车，每车运行成本约 180 元。
          en: About 850,000 yuan, on 1,300 m², in ten weeks. It handles 12 trucks a day at about 180 yuan each.
      - title:
          zh: 全年复查
          en: A year’s follow-up
        text:
          zh: 每场 3 万元，含四次检查、环境采样和员工培训。
          en: 30,000 yuan a farm for four inspections, with swabs and staff training.
      - title:
          zh: 预约
          en: To book
        text:
          zh: 400-000-0006，engineering@example.com
          en: 400-000-0006 or engineering@example.com
  - type: text
    title:
      zh: 案例：先改最便宜的地方
      en: 'Case: the cheapest fixes first'
    paragraphs:
      - zh: 柳湾一家合作社原打算新建洗消中心。评估发现，更大的漏洞是收猪车直接开到猪舍门口，以及厨房从集市买肉。他们花 19 万元把出猪台移到八百米外，并改为统一配送食材，半年后场内环境拭子的阳性率从 6.5% 降到 0.4%。
        en: 'A co-operative in Liuwan meant to build a wash station. Our survey found two bigger gaps: buyers’ trucks drove up to the barn door, and the kitchen bought pork at the market. For 190,000 yuan it moved the loading ramp 800 m away and had food delivered. Within six months, positive swabs on the farm fell from 6.5% to 0.4%.'
