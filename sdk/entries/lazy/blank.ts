/** `/sdk/blank.js`: inspects the viewport, when a small page shows no paragraph at a white-screen check. */
import type { BlankBundle } from '../../host.js'
import { inspect } from '../../viewport.js'

const start: BlankBundle = () => inspect

export default start
