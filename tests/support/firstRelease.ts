import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROOT } from '../../scripts/run.mjs'

/** It wrote format 1, and read every figure from the records themselves. */
export const FIRST_RELEASE = 'e74e18468532e59cd6eec6c199d275b21ec99b40'

/** Builds that release's server out of git history, with the libraries that it locked, and gives its command. */
export function firstReleaseCli(): string {
  const folder = join(tmpdir(), `watchpost-server-${FIRST_RELEASE.slice(0, 7)}`)
  const cli = join(folder, 'dist/server/cli/main.js')
  if (existsSync(cli)) return cli
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder)
  const input = execFileSync('git', ['archive', FIRST_RELEASE], { cwd: ROOT, maxBuffer: 2 ** 28 })
  execFileSync('tar', ['-x', '-C', folder], { input })
  execFileSync('npm', ['ci', '--ignore-scripts'], { cwd: folder })
  execFileSync('npx', ['tsc', '-p', 'server/tsconfig.json'], { cwd: folder })
  return cli
}
