// Usage: npm run pack [-- FOLDER]. Builds, and writes the three packages' tarballs.
import { mkdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { run } from './run.mjs'

const folder = resolve(process.env.INIT_CWD ?? '', process.argv[2] ?? '')

run(process.execPath, 'scripts/build.mjs')
mkdirSync(folder, { recursive: true })
run('npm', 'pack', '.', './dist/browser', './dist/plugin', '--pack-destination', folder, '--loglevel', 'warn')
