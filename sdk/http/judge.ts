/** Whether a call has failed, by its status and by what its body says. The body itself stays in the browser. */
import { attempt } from '../../core/guard.js'
import { lazyBundle } from '../../core/lazy.js'
import { holdsAny } from '../../core/lists.js'
import { SETTINGS_WAIT_MS } from '../../protocol/agent.js'
import type { HttpResult } from '../../protocol/records.js'
import type { AgentHost } from '../host.js'
import type { Findings, readReply } from './readReply.js'

/** The judging of one call. */
export interface Judging {
  /** Whether its reply may have to be read. */
  needsReply(): boolean
  resultOf(status: number): HttpResult
  /** Calls back as soon as the project's settings are known and the code that reads replies is here, if it is needed. */
  read(status: number, reply: string | undefined, onRead: (findings?: Findings) => void): void
}

/** A first look, which spares most pages the code that makes sure. */
const MAY_BE_GRAPHQL = /graphql|gql|[?&"](query|operationName)["=]/i

export function startJudging(host: AgentHost): (href: string, request: unknown) => Judging {
  const { link, settings } = host
  let reader: typeof readReply | undefined
  const loadReader = lazyBundle<typeof readReply>('replies', host, (read) => (reader = read))
  const settingsKnown = new Promise<void>((resolve) => host.onChange(resolve))
  host.onChange(() => settings().apiResult && loadReader())

  const isExpected = (status: number) => settings().expectedStatuses.includes(status)

  return (href, request) => {
    const mayBeGraphql = MAY_BE_GRAPHQL.test(typeof request === 'string' ? href + request : href)
    const findRule = () => {
      const rule = settings().apiResult
      return rule && (!rule.urls || holdsAny(href, rule.urls)) ? rule : undefined
    }
    const needsReader = () => mayBeGraphql || !!findRule()
    if (needsReader()) void loadReader()

    return {
      needsReply: () => !link.config() || needsReader(),
      resultOf: (status) => (status >= 400 && !isExpected(status) ? 'error' : 'ok'),
      read(status, reply, onRead) {
        const finish = () => {
          const exchange = { href, request, reply: isExpected(status) ? undefined : reply, rule: findRule() }
          onRead(needsReader() ? attempt(() => reader!(exchange)) : undefined)
        }
        if (link.config() && (reader || !needsReader())) return finish()
        const finishOnce = host.defer(SETTINGS_WAIT_MS, finish)
        void Promise.resolve(link.config() || settingsKnown)
          .then(() => (needsReader() ? loadReader() : undefined))
          .then(() => attempt(finishOnce))
      },
    }
  }
}
