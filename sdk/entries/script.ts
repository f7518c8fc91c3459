/** `/sdk/monitor.js`. */
import { installGlobal } from '../../core/entries/scriptTag.js'
import { init } from './index.js'

installGlobal('WatchpostMonitor', 'monitor', init, ['captureError', 'screenshot', 'captureEvent'])
