import { spawn, spawnSync } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

const PATH = join(ROOT, 'node_modules', '.bin') + delimiter + process.env.PATH
const OPTIONS = { cwd: ROOT, stdio: 'inherit', env: { ...process.env, PATH } }

function exitIfFailed(words, { status, error }) {
  if (status === 0) return
  console.error(`\n${words.join(' ')} failed${error ? `: ${error.message}` : ''}`)
  process.exit(status ?? 1)
}

/** Runs a command from the project's root, with its packages' programs on PATH, and exits if it fails. */
export function run(command, ...args) {
  exitIfFailed([command, ...args], spawnSync(command, args, OPTIONS))
}

/** The same for several commands side by side, each a list of words. All are left to finish. */
export async function runTogether(...commands) {
  const ending = ([command, ...args]) =>
    new Promise((resolve) =>
      spawn(command, args, OPTIONS)
        .once('error', (error) => resolve({ error }))
        .once('exit', (status) => resolve({ status })),
    )
  const results = await Promise.all(commands.map(ending))
  results.forEach((result, i) => exitIfFailed(commands[i], result))
}
