import { chmodSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { contentReader } from '../../server/website/files/folder.js'
import { describeProblem } from '../../server/website/files/problems.js'
import { article, contentCopy } from './contentCopy.js'

const NOBODY = 65534
const folder = contentCopy({ 'articles/a.yaml': article({}) })

test('a folder that the server may not open costs only itself, and is named', async () => {
  chmodSync(folder, 0o755)
  mkdirSync(join(folder, 'media/photos'), { mode: 0 })
  onTestFinished(() => chmodSync(join(folder, 'media/photos'), 0o755))
  // From inside, it does not matter who may enter the folders above.
  const start = process.cwd()
  process.chdir(folder)
  onTestFinished(() => process.chdir(start))
  // Root may open anything.
  if (process.geteuid!() === 0) {
    process.seteuid!(NOBODY)
    onTestFinished(() => process.seteuid!(0))
  }
  const { zh, problems } = await contentReader('.')()
  expect(zh.articles).toMatchObject([{ id: 'a' }])
  expect(problems.map((each) => describeProblem(each))).toContainEqual(
    expect.stringMatching('^media/photos/: cannot be opened'),
  )
})
