/** `/sdk/capture.js`: rrweb's serialiser, fetched only for a snapshot that will be kept. */
import { capture, type Capture } from '../../snapshot/capture.js'

export default (): Capture => capture
