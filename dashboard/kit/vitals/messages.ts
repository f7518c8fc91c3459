import { defineMessages } from '../messages.js'

export const useVitalText = defineMessages({
  en: {
    vitals: {
      LCP: { short: 'Main content', long: 'Largest Contentful Paint' },
      INP: { short: 'Response', long: 'Interaction to Next Paint' },
      CLS: { short: 'Stability', long: 'Cumulative Layout Shift' },
      FCP: { short: 'First paint', long: 'First Contentful Paint' },
      TTFB: { short: 'First byte', long: 'Time to First Byte' },
    },
    vitalHint: (name: string, good: string) => `${name}, at the 75th percentile. Up to ${good} is good.`,
    ratings: { good: 'Good', fair: 'Needs work', poor: 'Poor' },
    samples: (count: number, shown: string) => (count === 1 ? '1 sample' : `${shown} samples`),
    noSamples: 'No samples',
  },
  zh: {
    vitals: {
      LCP: { short: '主要内容', long: '最大内容绘制' },
      INP: { short: '交互响应', long: '交互到下一次绘制' },
      CLS: { short: '视觉稳定', long: '累积布局偏移' },
      FCP: { short: '首次绘制', long: '首次内容绘制' },
      TTFB: { short: '首字节', long: '首字节时间' },
    },
    vitalHint: (name, good) => `${name}的 75 分位值，良好的上限为 ${good}。`,
    ratings: { good: '良好', fair: '待改进', poor: '较差' },
    samples: (_, shown) => `${shown} 个样本`,
    noSamples: '暂无样本',
  },
})
