/** `/sdk/tracker.js`. */
import { installGlobal } from '../../core/entries/scriptTag.js'
import { init } from './index.js'

installGlobal('WatchpostTracker', 'tracker', init, ['track', 'trackView'])
