/** A backlog of notices as one message. */
import type { Notice, TargetInput } from '../../../protocol/alerts.js'
import { filtersLine, listedIssues, summarise, toMessage } from '../../../protocol/alertText.js'
import { splitDashboardLink } from '../../../protocol/basePath.js'
import { cut } from '../../../protocol/text.js'
import { dashboardLink } from '../../platform/http/links.js'
import { tidied, type Message } from './message.js'
import { CHAT_MAX_BYTES, escapedBytes } from './services.js'

const MAIL_MAX_BYTES = 100_000
/** In characters, so that one long title leaves room for the other notices. */
const CHAT_LINE_MAX = 160

const WORDS = {
  en: {
    firing: 'Alert',
    recovered: 'Recovered',
    title: (all: number, firing: number) => `${all} notices at once (${firing} fired, ${all - firing} recovered)`,
    earlier: (count: number) => `${count} earlier ${count === 1 ? 'one is' : 'ones are'} only in the history.`,
  },
  zh: {
    firing: '告警',
    recovered: '已恢复',
    title: (all: number, firing: number) => `${all} 条通知合并发送（告警 ${firing} 条，恢复 ${all - firing} 条）`,
    earlier: (count: number) => `较早的 ${count} 条请在告警历史中查看。`,
  },
}

/** `notices` has the oldest first. Where not all fit, the newest are named, since they say how things stand. */
export function foldedMessage(notices: Notice[], { kind, language }: TargetInput): Message {
  const words = WORDS[language]
  const { id, project, link: own } = notices.at(-1)!
  const link = dashboardLink(splitDashboardLink(own).address, 'alerts', { project: project.id })
  const fired = notices.filter(({ phase }) => phase === 'firing').length
  const subject = `[Watchpost] ${project.name}: ${words.title(notices.length, fired)}`

  function linesOf(notice: Notice): string[] {
    const head = `${notice.phase === 'firing' ? words.firing : words.recovered}: ${summarise(notice, language)}`
    if (kind === 'email') return ['', head, ...toMessage(notice, language).lines, notice.link]
    const parts = [head, listedIssues(notice)[0]?.title, ...filtersLine(notice.rule, language)]
    return [cut(`• ${parts.filter(Boolean).join(' · ')}`, CHAT_LINE_MAX)]
  }

  let room = kind === 'email' ? MAIL_MAX_BYTES : CHAT_MAX_BYTES
  room -= escapedBytes([subject, words.earlier(notices.length), link])
  const named: string[][] = []
  for (const notice of [...notices].reverse()) {
    const lines = linesOf(notice)
    if ((room -= escapedBytes(['', ...lines])) < 0) break
    named.unshift(lines)
  }
  const left = notices.length - named.length
  return tidied({ id, link, subject, lines: [...(left ? [words.earlier(left)] : []), ...named.flat()], payload: {} })
}
