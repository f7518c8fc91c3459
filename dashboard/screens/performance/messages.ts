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
    breakdown: '分项对比',
    breakdownHint: '75 分位值及其样本数。点击某一行可按其筛选。',
  },
})

export const useText = joinMessages(useVitalText, useOwnText)
