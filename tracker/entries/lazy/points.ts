export { startPoints as default } from '../../points.js'
