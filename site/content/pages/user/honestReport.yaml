title:
  zh: 在线举报
  en: Report online
lead:
  zh: 鼓励实名举报，也接受匿名举报。请写明被举报人的准确姓名、所在部门和具体事实，如有证据请一并上传。
  en: We encourage named reports and accept anonymous ones. Please give the person’s correct name and department and the facts, with evidence if you have any.
blocks:
  - type: live
    source: reportForm
  - type: text
    title:
      zh: 关于奖励
      en: About rewards
    paragraphs:
      - zh: 廉洁违规查证属实的，涉及金额不足 10 万元按等额奖励，10 万元及以上奖励不低于 10 万元；管理问题查证属实的，奖励 1,000 元至 10 万元。
        en: For a proven integrity violation of under 100,000 yuan, the reward equals the amount involved; above that, it is at least 100,000 yuan. For a proven management problem it is from 1,000 to 100,000 yuan.
