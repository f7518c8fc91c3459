import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { readBackup } from '../../server/features/operations/backupFormat.js'
import { openEmbedded } from '../../server/platform/storage/embedded.js'
import { openStore } from '../../server/platform/storage/store.js'
import { startApp, type TestApp } from '../support/app.js'
import { fakeClock } from '../support/clock.js'
import { ADMIN_PASSWORD } from '../support/serve.js'
import { answersOf } from './answers.js'

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/format-1.${name}`, import.meta.url))
const { to, answers } = JSON.parse(readFileSync(fixture('json'), 'utf8'))

async function expectWhole({ api, app, clock }: TestApp) {
  expect(await answersOf(api, to)).toMatchObject(answers)
  // Again, once the background work has been over it.
  await clock.advance(20_000)
  expect(await answersOf(api, to)).toMatchObject(answers)
  const payload = { username: 'admin', password: ADMIN_PASSWORD }
  expect((await app.inject({ method: 'POST', url: '/api/v1/session', payload })).statusCode).toBe(200)
}

describe('sample data that commit e74e184 wrote', () => {
  test('opens whole as a data folder', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'watchpost-'))
    execFileSync('tar', ['-xzf', fixture('tar.gz'), '-C', folder])
    const store = await openStore(await openEmbedded(folder))
    const app = await startApp({ store, clock: fakeClock(to) })
    onTestFinished(async () => {
      await app.stop()
      await store.close()
      rmSync(folder, { recursive: true })
    })
    await expectWhole(app)
  })

  test('restores whole from its backup', async () => {
    const app = await startApp({ clock: fakeClock(to) })
    onTestFinished(app.stop)
    for await (const piece of readBackup(fixture('backup.gz'))) await app.api('/restore', piece)
    await app.clock.advance(5000)
    await expectWhole(app)
  })
})
