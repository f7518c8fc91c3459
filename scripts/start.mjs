// The server runs in this process, so that a signal sent to `npm start` reaches it.
import { run } from './run.mjs'

run(process.execPath, 'scripts/build.mjs')
process.argv.splice(2, 0, 'serve')
await import('../dist/server/cli/main.js')
