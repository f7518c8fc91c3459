// Usage: node scripts/build.mjs [PART...]. Builds the parts whose sources changed.
import { chmodSync, cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { compressFolder } from './compress.mjs'
import { installIfMissing } from './install.mjs'
import { writeNotices } from './notices.mjs'
import { writePluginPackage } from './pluginPackage.mjs'
import { ROOT, run } from './run.mjs'
import { whenStale } from './stamps.mjs'
import { writeWebfunnyAssets } from './webfunnyAssets.mjs'

const SHARED = ['protocol', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json']
const CLIENTS = ['core', 'sdk', 'tracker']

function buildServer() {
  for (const folder of ['server', 'protocol']) rmSync(join(ROOT, 'dist', folder), { recursive: true, force: true })
  // Following imports would write into dist/plugin, which is a part of its own.
  run('tsc', '-p', 'server/tsconfig.json', '--noCheck', '--noResolve')
  chmodSync(join(ROOT, 'dist/server/cli/main.js'), 0o755)
}

/** The wording that stands in for a broken one. It is copied when the site's code changes, not when its content does. */
function copyShippedWords() {
  rmSync(join(ROOT, 'dist/words'), { recursive: true, force: true })
  for (const part of ['pages', 'settings.yaml'])
    cpSync(join(ROOT, 'site/content', part), join(ROOT, 'dist/words', part), { recursive: true })
}

const viteApp = (name) => ({
  inputs: [name, ...CLIENTS],
  served: `dist/${name}`,
  build: () => run('vite', 'build', name, '--logLevel', 'warn'),
})

const PARTS = {
  plugin: { inputs: ['plugin'], build: writePluginPackage },
  words: { inputs: ['site/src'], build: copyShippedWords },
  server: { inputs: ['server'], needs: ['plugin', 'words'], build: buildServer },
  openapi: { inputs: ['server'], build: () => run(process.execPath, 'scripts/replyShapes.mjs') },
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
const wanted = asked.length ? asked.flatMap((name) => [...(PARTS[name].needs ?? []), name]) : Object.keys(PARTS)
for (const name of wanted) {
  const { inputs, served, build } = PARTS[name]
  await whenStale(`dist/.stamps/${name}`, [...SHARED, ...inputs], async () => {
    console.error(`Building the ${name}...`)
    await build()
    if (served) compressFolder(served)
  })
}
writeNotices('dist')
