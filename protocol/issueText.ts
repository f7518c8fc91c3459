/** Issues in words, alike on a screen and in the text that is copied from one. */
import { callTitle, UNTITLED_ERROR, type Issue } from './issues.js'
import type { Labels } from './reports/dimensions.js'
import { readableAddress } from './text.js'

const en = {
  issue: 'Issue',
  views: { open: 'Open', resolved: 'Resolved', ignored: 'Ignored', noise: 'Noise' },
  kinds: { js: 'JS error', http: 'Failed request', resource: 'Failed resource', whiteScreen: 'White screen' },
  noiseTitles: { extension: 'Errors thrown by browser extensions', scriptError: '“Script error.” with no details' },
  titles: {
    whiteScreen: (page: string): string => `White screen on ${page}`,
    resource: (address: string): string => `Failed to load ${address}`,
    call: callTitle,
  },
  untitled: UNTITLED_ERROR,
  isNew: 'New',
  regressed: 'Regressed',
  resolvedInNextRelease: 'Resolved in next release',
  assignee: 'Assignee',
}

const zh: typeof en = {
  issue: '问题',
  views: { open: '待处理', resolved: '已解决', ignored: '已忽略', noise: '噪音' },
  kinds: { js: 'JS 错误', http: '请求失败', resource: '资源加载失败', whiteScreen: '白屏' },
  noiseTitles: { extension: '浏览器扩展抛出的错误', scriptError: '没有详情的“Script error.”' },
  titles: {
    whiteScreen: (page) => `${page} 出现白屏`,
    resource: (address) => `${address} 加载失败`,
    call({ target, outcome = 'network', code, message, otherCodes }) {
      if (typeof outcome !== 'number') return `${target} ${outcome === 'timeout' ? '超时' : '没有响应'}`
      if (otherCodes) return `${target} 返回其他失败业务码`
      const how = code ? `返回业务码 ${code}` : outcome < 400 ? `返回 ${outcome}，但含有错误` : `返回 ${outcome}`
      return `${target} ${how}${message ? `：${message}` : ''}`
    },
  },
  untitled: '没有错误信息的异常',
  isNew: '新问题',
  regressed: '再次出现',
  resolvedInNextRelease: '下个版本解决',
  assignee: '负责人',
}

export const ISSUE_WORDS = { en, zh }

/** An issue's title in the reader's language. A JS error's own message stays as it is. */
export function issueTitle({ kind, title, noise, about }: Issue, language: keyof Labels): string {
  const { titles, noiseTitles, untitled } = ISSUE_WORDS[language]
  if (noise) return noiseTitles[noise]
  if (!about || kind === 'js') return title === UNTITLED_ERROR ? untitled : title
  const target = readableAddress(about.target)
  return kind === 'http' ? titles.call({ ...about, target }) : titles[kind](target)
}
