import { defineMessages } from '../messages.js'

export const useAlertText = defineMessages({
  en: {
    kinds: {
      newIssue: 'A new issue appears',
      regression: 'A resolved issue comes back',
      failureRate: 'Too many sessions fail',
      whiteScreens: 'People see white screens',
      slowVital: 'A Web Vital is slow',
      noData: 'No data is arriving',
    },
  },
  zh: {
    kinds: {
      newIssue: '出现新问题',
      regression: '已解决的问题再次出现',
      failureRate: '故障会话占比过高',
      whiteScreens: '用户遇到白屏',
      slowVital: '性能指标变差',
      noData: '收不到数据',
    },
  },
})
