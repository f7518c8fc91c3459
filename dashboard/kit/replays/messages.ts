import type { NoReplayReason } from '../../../protocol/replay.js'
import { defineMessages } from '../messages.js'

type Reasons = Record<NoReplayReason, (apart: string) => string>

export const useReplayText = defineMessages({
  en: {
    watch: 'Watch replay',
    watchNearest: 'Watch what was recorded',
    lookUpFailed: 'Could not look for a replay.',
    noReplay: {
      off: () => 'No replay: recording is off for this project.',
      'no-failure': () => 'No replay: visits are kept only when something fails, and none arrived for this one.',
      'not-recorded': () => 'No replay: the visit ended within 10 s of loading, or the recorder did not run.',
      'no-snapshot': () => 'No replay: the first picture of the page never arrived.',
      before: (apart) => `No replay of this moment: recording began ${apart} later.`,
      after: (apart) => `No replay of this moment: recording ended ${apart} earlier.`,
      paused: () => 'No replay of this moment: recording was paused.',
    } as Reasons,
  },
  zh: {
    watch: '观看回放',
    watchNearest: '观看已录制的部分',
    lookUpFailed: '未能查询回放。',
    noReplay: {
      off: () => '没有回放：该项目未开启录制。',
      'no-failure': () => '没有回放：该项目仅在出错时保存录制，本次访问没有上传录制。',
      'not-recorded': () => '没有回放：访客在页面加载后 10 秒内离开，或录制脚本未运行。',
      'no-snapshot': () => '没有回放：页面的初始画面未能上传。',
      before: (apart) => `此刻没有回放：录制在 ${apart}之后才开始。`,
      after: (apart) => `此刻没有回放：录制已在 ${apart}之前结束。`,
      paused: () => '此刻没有回放：当时录制已暂停。',
    },
  },
})
