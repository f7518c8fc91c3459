/** `/sdk/points.js`: picked points and exposures, fetched when the project or the page has any. */
export { startPoints as default } from '../../points.js'
