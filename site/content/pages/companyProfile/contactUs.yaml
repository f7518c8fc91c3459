title:
  zh: 联系我们
  en: Contact us
lead:
  zh: 不确定该找谁？拨打总机，我们会把您转给合适的同事。
  en: Not sure whom to ask? Call the switchboard and we will put you through.
blocks:
  - type: feature
    title:
      zh: 澄禾总部
      en: Head office, Chenghe
    image: /media/art/headquarters.svg
    paragraphs:
      - zh: 总部园区位于澄禾市东郊，中心实验室和培训学院也在这里。从澄禾东站乘车约二十分钟。
        en: Our head office, central laboratory and training college share a campus on the east side of Chenghe, about twenty minutes from Chenghe East station.
      - zh: 来访请提前一个工作日预约。出于防疫需要，猪场不接待临时来访。
        en: Please book a visit one working day ahead. To protect the herd, farms cannot receive anyone unannounced.
  - type: facts
    title:
      zh: 联系方式
      en: How to reach us
    items:
      - title:
          zh: 地址
          en: Address
        text:
          zh: 澄禾市禾原大道 1 号
          en: 1 Heyuan Avenue, Chenghe
      - title:
          zh: 总机
          en: Switchboard
        text:
          zh: 400-000-0000，工作日 8:30 至 17:30
          en: 400-000-0000, weekdays from 8:30 to 17:30 China time
      - title:
          zh: 消费者服务
          en: Customer care
        text: care@example.com
      - title:
          zh: 媒体采访
          en: Press
        text: press@example.com
      - title:
          zh: 投资者关系
          en: Investor relations
        text: ir@example.com
  - type: callout
    text:
      zh: 买猪、买肉、供应原粮或洽谈工程，可以直接联系业务部门。
      en: To buy pigs or pork, sell us grain or discuss a project, go straight to the team concerned.
    label:
      zh: 业务联系方式
      en: Business enquiries
    to: /contact
