import { explain } from '../core/guard.js'
import { toJson } from '../core/toJson.js'
import { BREADCRUMBS_PER_MINUTE } from '../protocol/agent.js'
import { LABEL_MAX, MINUTE_MS } from '../protocol/limits.js'
import type { Fields } from '../protocol/records.js'
import { cut } from '../protocol/text.js'
import type { AgentHost } from './host.js'

export type AddBreadcrumb = (message: string, data?: Record<string, unknown>) => void

export function startBreadcrumbs(host: AgentHost): AddBreadcrumb {
  let thisMinute = 0
  return (message, data) => {
    if (!thisMinute) host.after(MINUTE_MS, () => (thisMinute = 0))
    if (++thisMinute > BREADCRUMBS_PER_MINUTE) return explain(`Over ${BREADCRUMBS_PER_MINUTE} breadcrumbs in a minute.`)
    const fields = typeof data === 'object' && !Array.isArray(data) ? data : { value: data }
    host.emitForPage({
      type: 'BREADCRUMB',
      message: cut(`${message}`.trim(), LABEL_MAX),
      data: data == null ? undefined : (toJson({ ...fields }) as Fields),
    })
  }
}
