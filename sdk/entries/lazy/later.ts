/** `/sdk/later.js`: clicks, load timing, vitals and the white-screen timer, fetched when collecting begins. */
import type { AgentBundle } from '../../host.js'
import { startLater } from '../../later.js'
import startVitals from '../../vitals/start.js'

const start: AgentBundle = (host) => startLater(host, startVitals)

export default start
