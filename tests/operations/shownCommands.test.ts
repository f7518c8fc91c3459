import { execFile } from 'node:child_process'
import { readFileSync, readdirSync } from 'node:fs'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(md|tsx?)$/.test(path) && !path.includes('.test.'))
    .map((path) => `${folder}/${path}`)

/** As a reader in a checkout would type it. `--no` keeps npx from fetching a package of that name. */
const help = async (words: string) =>
  (await promisify(execFile)('sh', ['-c', `npx --no -- watchpost ${words} --help`])).stdout

test('each command in the manual and on screen is one that a checkout can run, with flags that it has', async () => {
  const names = [...(await help('')).matchAll(/^ {2}([a-z][a-z-]+) /gm)].map(([, name]) => name)
  const command = new RegExp(
    `(npx |exec watchpost )?watchpost ((?:${names.join('|')})(?: upload| check)?)\\b([^\`"'\\n#]*)`,
    'g',
  )
  const flags = new Map<string, string[]>()
  for (const path of ['README.md', ...['docs', 'dashboard', 'server'].flatMap(filesIn)]) {
    for (const [shown, npx, name, rest] of readFileSync(path, 'utf8').matchAll(command)) {
      expect(npx, `${path}: ${shown}`).toBeDefined()
      flags.set(name, [...(flags.get(name) ?? []), ...(rest.match(/--[a-z-]+/g) ?? [])])
    }
  }
  expect([...flags.keys()]).toEqual(
    expect.arrayContaining(['serve', 'demo', 'backup', 'sourcemaps upload', 'release check']),
  )
  for (const [name, used] of flags) {
    const usage = await help(name)
    expect(
      used.filter((flag) => !usage.includes(flag)),
      name,
    ).toEqual([])
  }
})
