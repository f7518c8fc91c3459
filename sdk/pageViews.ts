import { navigationTiming } from '../core/navigation.js'
import { viewReporter } from '../core/views.js'
import { AGENT_FIRST_VIEW_MS } from '../protocol/agent.js'
import { DAY_MS } from '../protocol/limits.js'
import type { AgentHost } from './host.js'

const LEFT_AFTER_ONE_PAGE = 1
const LEFT_AFTER_SEVERAL = 2

export function startPageViews(host: AgentHost): void {
  const { page, store } = host
  let leaveType = LEFT_AFTER_ONE_PAGE

  const report = viewReporter(host, AGENT_FIRST_VIEW_MS, (view) => {
    const { loadType, newStatus, referrer, time } = view
    host.emit(
      {
        type: 'CUSTOMER_PV',
        happenTime: time,
        loadType: loadType === 'load' && navigationTiming()?.type === 'reload' ? 'reload' : loadType,
        newStatus,
        referrer,
        deviceSize: `${screen.width}×${screen.height}`,
        pageTitle: page.title(),
      },
      view,
    )
  })

  host.onView(({ common: { sessionId } }) => {
    if (page.isPrivate() || page.isUnseen()) return
    leaveType = store.get('viewed') === sessionId ? LEFT_AFTER_SEVERAL : LEFT_AFTER_ONE_PAGE
    store.set('viewed', sessionId, DAY_MS)
    report()
  })
  host.onExit((event) => event?.type === 'pagehide' && host.emit({ type: 'CUS_LEAVE', leaveType }))
}
