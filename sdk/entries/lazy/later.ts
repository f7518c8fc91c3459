import type { AgentBundle } from '../../host.js'
import { startLater } from '../../later.js'
import measure from './vitals.js'

const start: AgentBundle = (host) => startLater(host, measure)

export default start
