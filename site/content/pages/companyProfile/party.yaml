title:
  zh: 党建工作
  en: Party building
lead:
  zh: 支部建在场区，党员干在一线：哪里的问题最难，就先在哪里成立攻关小组。
  en: Branches are based on the farms, and members take on the hardest problems there.
blocks:
  - type: figures
    items:
      - value: '58'
        unit:
          zh: 个
          en: branches
        label:
          zh: 基层党支部
          en: On farms, in mills and in plants
      - value: 1,340
        unit:
          zh: 名
          en: members
        label:
          zh: 党员，七成在生产一线
          en: Seven in ten work in production
      - value: '42'
        unit:
          zh: 个
          en: villages
        label:
          zh: 结对共建村
          en: Paired with a branch
  - type: feature
    title:
      zh: 组织设在哪里
      en: How the branches are organised
    image: /media/art/village-meeting.svg
    paragraphs:
      - zh: 公司党委成立于 2010 年，下设青穗、柳湾、白鹭滩、望麦四个区域党总支。猪场封闭管理，人员不能串场，党员较少的相邻场区就组成联合支部，通过视频过组织生活。
        en: The company’s Party committee was formed in 2010, with a general branch in each of the four regions. Staff cannot move between closed farms, so neighbouring farms with few members form a joint branch and meet by video.
      - zh: 支部书记多由场长或技术骨干兼任，每年向全体党员和职工代表述职一次。2025 年新发展党员 86 名，其中 64 名来自饲养、兽医和维修岗位。
        en: Most branch secretaries are farm managers or senior technicians, and each reports once a year to members and staff representatives. Of the 86 people admitted in 2025, 64 were keepers, vets or fitters.
  - type: checklist
    title:
      zh: 每个支部每年要做的事
      en: What each branch does every year
    points:
      - zh: 认领一项降本或安全课题，年底公开结果
        en: Takes on one cost or safety problem, and publishes the result
      - zh: 走访结对村，夏收秋收时组织志愿服务
        en: Visits its paired village, and helps at harvest
      - zh: 与每位新员工谈一次心，了解生活上的困难
        en: Talks with every newcomer about life on the farm
      - zh: 开展一次廉洁教育，学习当年通报的案例
        en: Holds a session on the year’s misconduct cases
  - type: live
    title:
      zh: 党建动态
      en: Recent activity
    source: partyNews
  - type: facts
    title:
      zh: 党员服务
      en: For members
    items:
      - title:
          zh: 组织关系转接
          en: Transferring membership
        text:
          zh: 新入职的党员请在报到后三十天内联系所在支部，可以在线办理，不必离场。
          en: New employees should contact their branch within thirty days. The transfer is done online, without leaving the farm.
      - title:
          zh: 困难帮扶
          en: Hardship help
        text:
          zh: 员工本人或家属患重病、家中受灾的，可以通过支部或工会申请补助，是否党员均可。
          en: Any employee, member or not, may apply through a branch or the union after serious illness or a disaster in the family.
      - title:
          zh: 结对共建
          en: Village pairing
        text:
          zh: 场区周边的村党组织可以联系党群工作部：400-000-0012
          en: Villages near a farm can call the Party affairs office on 400-000-0012.
