import { UNTITLED_ERROR } from '../../../protocol/issues.js'
import { defineMessages } from '../messages.js'

export const useIssueText = defineMessages({
  en: {
    issue: 'Issue',
    views: { open: 'Open', resolved: 'Resolved', ignored: 'Ignored', noise: 'Noise' },
    kinds: { js: 'JS error', http: 'Failed request', resource: 'Failed resource', whiteScreen: 'White screen' },
    noiseTitles: { extension: 'Errors thrown by browser extensions', scriptError: '“Script error.” with no details' },
    titles: {
      whiteScreen: (page: string) => `White screen on ${page}`,
      resource: (address: string) => `Failed to load ${address}`,
      status: (call: string, status: number) => `${call} answered ${status}`,
      timeout: (call: string) => `${call} timed out`,
      network: (call: string) => `${call} got no answer`,
    },
    untitled: UNTITLED_ERROR,
    isNew: 'New',
    regressed: 'Regressed',
    resolvedInNextRelease: 'Resolved in next release',
    assignee: 'Assignee',
  },
  zh: {
    issue: '问题',
    views: { open: '待处理', resolved: '已解决', ignored: '已忽略', noise: '噪音' },
    kinds: { js: 'JS 错误', http: '请求失败', resource: '资源加载失败', whiteScreen: '白屏' },
    noiseTitles: { extension: '浏览器扩展抛出的错误', scriptError: '没有详情的“Script error.”' },
    titles: {
      whiteScreen: (page) => `${page} 出现白屏`,
      resource: (address) => `${address} 加载失败`,
      status: (call, status) => `${call} 返回 ${status}`,
      timeout: (call) => `${call} 超时`,
      network: (call) => `${call} 没有响应`,
    },
    untitled: '没有错误信息的异常',
    isNew: '新问题',
    regressed: '再次出现',
    resolvedInNextRelease: '下个版本解决',
    assignee: '负责人',
  },
})
