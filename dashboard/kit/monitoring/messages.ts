import { defineMessages } from '../messages.js'

export const useText = defineMessages({
  en: {
    openSample: 'Look around the sample project',
    makeSample: 'To look around with sample data, run this in the folder where Watchpost was started:',
    failuresBy: { page: 'Failures by page', browser: 'Failures by browser', version: 'Failures by version' },
    noFailures: 'No failures in this period',
    seeAll: 'See all',
  },
  zh: {
    openSample: '先看看示例项目',
    makeSample: '想先用示例数据体验，请在启动 Watchpost 的目录下运行：',
    failuresBy: { page: '按页面分布', browser: '按浏览器分布', version: '按版本分布' },
    noFailures: '这段时间没有故障',
    seeAll: '查看全部',
  },
})
