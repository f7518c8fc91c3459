import type { BlankBundle } from '../../host.js'
import { inspect } from '../../viewport.js'

const start: BlankBundle = () => inspect

export default start
