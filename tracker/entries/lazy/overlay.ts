/** `/sdk/overlay.js`: the heat map and element picker on a live page. */
export { startOverlay as default } from '../../overlay/overlay.js'
