title:
  zh: 种猪销售
  en: Breeding stock
lead:
  zh: 每一头种猪都带着三代系谱、个体测定成绩和出场前的检测报告。
  en: Every animal comes with a three-generation pedigree, its own test results and a health report.
blocks:
  - type: live
    title:
      zh: 种母猪与种公猪
      en: Sows and boars
    source: breedingPigs
    note:
      zh: 校正日龄和校正背膘均折算到 100 公斤体重。
      en: Age and backfat are both adjusted to a weight of 100 kg.
  - type: steps
    title:
      zh: 引种流程
      en: Bringing stock into your herd
    items:
      - title:
          zh: 健康匹配
          en: Match health
        text:
          zh: 双方兽医交换检测结果，确定合适的来源场。
          en: Our vets and yours compare test results and choose the source farm.
      - title:
          zh: 视频选猪
          en: Choose
        text:
          zh: 对照测定成绩，通过视频逐头挑选。
          en: You pick each animal by video, with its figures to hand.
      - title:
          zh: 专车运输
          en: Travel
        text:
          zh: 空气过滤车直达，中途不停靠。
          en: An air-filtered truck drives straight to you.
      - title:
          zh: 隔离驯化
          en: Settle in
        text:
          zh: 隔离 45 天，技术员跟踪到第一次配种。
          en: After 45 days in isolation, our adviser stays in touch until first mating.
