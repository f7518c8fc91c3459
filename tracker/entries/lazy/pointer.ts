/** `/sdk/pointer.js`: clicks, mouse stays and scroll depth, fetched when the tracker starts. */
export { startPointer as default } from '../../pointer.js'
