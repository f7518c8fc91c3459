import { spawnSync } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

/** Runs a command from the project's root, with its packages' programs on PATH, and exits if it fails. */
export function run(command, ...args) {
  const PATH = join(ROOT, 'node_modules', '.bin') + delimiter + process.env.PATH
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, PATH } })
  if (status === 0) return
  console.error(`\n${[command, ...args].join(' ')} failed${error ? `: ${error.message}` : ''}`)
  process.exit(status ?? 1)
}
