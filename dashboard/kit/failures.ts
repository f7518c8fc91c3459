import { ApiError } from './api.js'
import { defineMessages } from './messages.js'

const useText = defineMessages({
  en: {
    0: 'The server cannot be reached. Check your connection.',
    400: 'The server did not accept this.',
    401: 'You are signed out. Sign in again.',
    403: 'Your account is not allowed to do this.',
    404: 'This does not exist, or has been deleted.',
    409: 'This conflicts with something that already exists.',
    413: 'This is too large.',
    429: 'Too many attempts. Wait a little, then try again.',
    503: 'The data store is busy or unavailable. Try again shortly.',
    other: 'Something went wrong.',
  },
  zh: {
    0: '无法连接服务器，请检查网络。',
    400: '服务器未接受该请求。',
    401: '登录已失效，请重新登录。',
    403: '当前账号没有此操作的权限。',
    404: '内容不存在或已被删除。',
    409: '与已有内容冲突。',
    413: '内容过大。',
    429: '操作过于频繁，请稍后再试。',
    503: '数据存储繁忙或不可用，请稍后再试。',
    other: '出了点问题。',
  },
})

/** Statuses whose own sentence says too little without the server's words. */
const NEEDS_DETAIL = [400, 409, 413]

/** Words for failures, by `ApiFailure` code or by HTTP status. Words for a `field` come before the server's own. */
export type FailureWords = Record<string | number, string>

/** Gives a function that puts a failure into the reader's language, preferring the caller's own words. */
export function useFailureText(own: FailureWords = {}): (error: unknown) => string {
  const text = useText()
  return (error) => {
    if (!(error instanceof ApiError)) return `${text.other} ${error instanceof Error ? error.message : ''}`.trim()
    const specific = own[error.code] ?? own[error.status]
    if (specific) return specific
    const aboutField = error.field && own[error.field]
    if (aboutField) return `${aboutField} (${error.message})`
    const general = (text as FailureWords)[error.status]
    return general && !NEEDS_DETAIL.includes(error.status) ? general : `${general ?? text.other} ${error.message}`
  }
}
