import { defineMessages } from '../messages.js'

export const useAnalyticsText = defineMessages({
  en: {
    builtIn: {
      '271': 'Page view',
      $click: 'Any click',
      $rageClick: 'Rage click',
      $deadClick: 'Dead click',
    } as Record<string, string>,
    usedBy: (funnels: string) => `It is a step of ${funnels}, where it keeps its past figures.`,
    unused: 'No funnel uses it.',
  },
  zh: {
    builtIn: { '271': '页面浏览', $click: '任意点击', $rageClick: '连续狂点', $deadClick: '无效点击' },
    usedBy: (funnels) => `漏斗${funnels}正在使用它，其中已有的数据不受影响。`,
    unused: '没有漏斗在使用它。',
  },
})
