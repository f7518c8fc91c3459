import { execFile } from 'node:child_process'
import { readFileSync, readdirSync } from 'node:fs'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { CLI } from '../support/serve.js'

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(md|tsx?)$/.test(path) && !path.includes('.test.'))
    .map((path) => `${folder}/${path}`)

const output = async (command: string, ...words: string[]) => (await promisify(execFile)(command, words)).stdout

test('each command in the manual and on screen is one that a checkout can run, with flags that it has', async () => {
  // As a reader in a checkout would type it. `--no` keeps npx from fetching a package of that name.
  const help = await output('npx', '--no', '--', 'watchpost', '--help')
  const names = [...help.matchAll(/^ {2}([a-z][a-z-]+) /gm)].map(([, name]) => name)
  const command = new RegExp(
    `(npx |exec watchpost )?watchpost ((?:${names.join('|')})(?: upload| check)?)\\b([^\`"'\\n#]*)`,
    'g',
  )
  const flags = new Map<string, string[]>()
  for (const path of ['README.md', 'README.zh-CN.md', ...['docs', 'dashboard', 'server'].flatMap(filesIn)]) {
    for (const [shown, npx, name, rest] of readFileSync(path, 'utf8').matchAll(command)) {
      expect(npx, `${path}: ${shown}`).toBeDefined()
      flags.set(name, [...(flags.get(name) ?? []), ...(rest.match(/--[a-z-]+/g) ?? [])])
    }
  }
  expect([...flags.keys()]).toEqual(
    expect.arrayContaining(['serve', 'demo', 'backup', 'sourcemaps upload', 'release check']),
  )
  for (const [name, used] of flags) {
    const usage = await output(process.execPath, CLI, ...name.split(' '), '--help')
    expect(
      used.filter((flag) => !usage.includes(flag)),
      name,
    ).toEqual([])
  }
})
