/** The anchoring and drawing that the dashboard shares with the live overlay. */
export { unshadowed } from '../../core/unshadowed.js'
export { resolveXPath } from '../../core/xPath.js'
export { mainScroller } from '../mainScroller.js'
export { elementAt, isShown, labelOf, pathOf, reveal, rowsInside, type Anchored } from '../overlay/anchor.js'
export { HEAT_GRADIENT } from '../overlay/colours.js'
export { heatLayer, type HeatLayer } from '../overlay/layer.js'
