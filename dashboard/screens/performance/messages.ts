import { defineMessages, joinMessages } from '../../kit/messages.js'
import { useVitalText } from '../../kit/vitals/messages.js'

const useOwnText = defineMessages({
  en: {
    title: 'Performance',
    description: 'Web Vitals at the 75th percentile: three page views in four were at least this good.',
    waterfall: 'Page load, phase by phase',
    waterfallHint: 'Each phase is its own median, so they need not add up to the totals.',
    phase: 'Phase',
    median: 'Median',
    causes: 'Top causes',
    causesHint: (hasPhases: boolean): string =>
      'By page and element, with the 75th percentile. A view is slow when it is not rated good.' +
      (hasPhases ? ' Phases are medians, of the slow views if there are any.' : ''),
    noCauses: (name: string) => `No view in this range named a cause for its ${name}.`,
    slowViews: (slow: string, shown: string, count: number) =>
      `${slow} slow of ${shown} ${count === 1 ? 'view' : 'views'}`,
    onlyThisPage: 'Show only this page',
    element: 'Element',
    noElement: 'Not known: it was removed, or may not be recorded',
    file: 'File',
    script: 'Script',
    otherFiles: (count: number) => `and ${count} other ${count === 1 ? 'file' : 'files'}`,
    otherScripts: (count: number) => `and ${count} other ${count === 1 ? 'script or build' : 'scripts or builds'}`,
    notRecorded: 'No replay',
    breakdown: 'Breakdown',
    breakdownHint: 'The 75th percentile, above the number of samples. Choose a row to filter by it.',
  },
  zh: {
    title: '性能',
    description: 'Web Vitals 取 75 分位：四分之三的页面浏览不差于该值。',
    waterfall: '页面加载瀑布图',
    waterfallHint: '各阶段分别取中位数，相加不一定等于总耗时。',
    phase: '阶段',
    median: '中位数',
    causes: '主要原因',
    causesHint: (hasPhases) =>
      '按页面和元素汇总，数值为 75 分位。未达到“良好”的浏览记为不达标。' +
      (hasPhases ? '各阶段取中位数，有不达标的浏览时只统计这些浏览。' : ''),
    noCauses: (name) => `该时间范围内没有浏览上报 ${name} 的原因。`,
    slowViews: (slow, shown) => `${shown} 次中 ${slow} 次不达标`,
    onlyThisPage: '只看该页面',
    element: '元素',
    noElement: '未知：元素已移除，或不允许采集',
    file: '文件',
    script: '脚本',
    otherFiles: (count) => `及另外 ${count} 个文件`,
    otherScripts: (count) => `及另外 ${count} 个脚本或构建版本`,
    notRecorded: '没有回放',
    breakdown: '分项对比',
    breakdownHint: '75 分位值及其样本数。点击某一行可按其筛选。',
  },
})

export const useText = joinMessages(useVitalText, useOwnText)
