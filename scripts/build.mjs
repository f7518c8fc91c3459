// Usage: node scripts/build.mjs [PART...]. Builds the parts whose sources changed.
import { chmodSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { compressFolder } from './compress.mjs'
import { installIfMissing } from './install.mjs'
import { ROOT, run } from './run.mjs'
import { whenStale } from './stamps.mjs'
import { writeWebfunnyAssets } from './webfunnyAssets.mjs'

const SHARED = ['protocol', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json']
const CLIENTS = ['core', 'sdk', 'tracker']

function buildServer() {
  for (const folder of ['server', 'protocol']) rmSync(join(ROOT, 'dist', folder), { recursive: true, force: true })
  run('tsc', '-p', 'server/tsconfig.json', '--noCheck')
  const typesOnly = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--noResolve', '--ignoreConfig']
  run('tsc', 'server/features/sourcemaps/plugin.ts', ...typesOnly, '--outDir', 'dist/server/features/sourcemaps')
  chmodSync(join(ROOT, 'dist/server/cli/main.js'), 0o755)
}

const viteApp = (name) => ({
  inputs: [name, ...CLIENTS],
  served: `dist/${name}`,
  build: () => run('vite', 'build', name, '--logLevel', 'warn'),
})

const PARTS = {
  server: { inputs: ['server'], build: buildServer },
  clients: {
    inputs: [...CLIENTS, 'rollup.config.mjs'],
    served: 'dist/sdk',
    build: () => run('rollup', '--config'),
  },
  webfunny: {
    inputs: [],
    served: 'dist/wf_assets',
    build: writeWebfunnyAssets,
  },
  dashboard: viteApp('dashboard'),
  site: viteApp('site'),
}

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !(name in PARTS))
if (unknown) {
  console.error(`There is no part named ${unknown}. The parts are: ${Object.keys(PARTS).join(', ')}.`)
  process.exit(2)
}

installIfMissing()
for (const name of asked.length ? asked : Object.keys(PARTS)) {
  const { inputs, served, build } = PARTS[name]
  whenStale(`dist/.stamps/${name}`, [...SHARED, ...inputs], () => {
    console.error(`Building the ${name}...`)
    build()
    if (served) compressFolder(served)
  })
}
