/** `/sdk/debug.js`: remote debug and the on-page console, fetched when either is switched on. */
import { startDebug } from '../../debug/debug.js'
import type { AgentBundle } from '../../host.js'

const start: AgentBundle = (host) => startDebug(host, { local: () => localStorage, session: () => sessionStorage })

export default start
