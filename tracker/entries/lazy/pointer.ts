export { startPointer as default } from '../../pointer.js'
