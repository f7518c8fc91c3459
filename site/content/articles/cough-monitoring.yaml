type: company
date: 2026-06-03
topic: technology
title:
  zh: 咳嗽声监测覆盖全部保育舍
  en: Cough monitoring reaches every nursery barn
summary:
  zh: 拾音器日夜记录咳嗽次数，平均比人工巡栏早两天发现呼吸道问题。
  en: Microphones count coughs day and night, and flag breathing trouble two days sooner than a walk-through does.
picInfo: /media/art/cough-monitor.svg
body:
  zh: |
    猪在夜里咳得最多，而那时猪舍里没有人。每个保育单元现在装有两只拾音器，当咳嗽次数连续六小时高于本单元的常态时，系统会通知兽医。

    发现得早，往往只需调整通风、治疗个别猪只，不必整栋用药。先行试用的 30 个场，保育阶段的抗菌药用量一年内下降了 18%。

    系统也会听错。投料时的碰撞声和高压冲洗声起初常被当作咳嗽，约每四次提示就有一次是误报。兽医用半年时间在现场逐次核对，现在误报已降到十次中不到一次。它只能指出是哪个单元，病因仍要靠采样确定。

    声音在猪舍内的设备上处理，只上传计数，不保存员工的谈话。
  en: |
    Pigs cough most at night, when nobody is in the barn. Each nursery room now has two microphones, and the vet is told when coughing stays above that room's normal level for six hours.

    Caught early, a problem often needs only a change of ventilation and treatment for a few animals. On the 30 pilot farms, antimicrobial use in the nursery fell 18% in a year.

    The system does mishear. At first it took clattering feeders and pressure washers for coughs, and one alert in four was false. Vets spent six months checking alerts in the barn, and it is now under one in ten. It can say only which room is coughing; finding the cause still takes a sample.

    Sound is processed in the barn. Only the count is sent on, and no conversation is kept.
