import { startDebug } from '../../debug/debug.js'
import type { AgentBundle } from '../../host.js'

const start: AgentBundle = (host) => startDebug(host, { local: () => localStorage, session: () => sessionStorage })

export default start
