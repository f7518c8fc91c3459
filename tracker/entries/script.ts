/** `/sdk/tracker.js`. */
import { installGlobal } from '../../core/entries/scriptTag.js'
import { flush, init, setConsent, setUser, stop, track, trackView } from './index.js'

const api = { init, setUser, setConsent, track, trackView, flush, stop }

installGlobal('WatchpostTracker', api)
