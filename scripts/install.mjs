import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, run } from './run.mjs'

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'))

/** Runs `npm ci` unless each direct dependency is there in its locked version. */
export function installIfMissing() {
  const { packages } = readJson('package-lock.json')
  const current = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`
    return existsSync(join(ROOT, manifest)) && readJson(manifest).version === packages[`node_modules/${name}`].version
  })
  // No package needs its scripts, and ours would build a second time. `npm install --global` passes its mode down.
  if (!current) run('npm', 'ci', '--include=dev', '--ignore-scripts', '--global=false', '--no-audit', '--no-fund')
}
