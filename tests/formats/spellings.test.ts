import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { oneSpelling } from '../../protocol/pageSpelling.js'
import { MIGRATIONS, migrate } from '../../server/platform/storage/migrate.js'
import { createSchema } from '../../server/platform/storage/schema.js'
import { openStore } from '../../server/platform/storage/store.js'
import { column, pages, SHOP } from '../analytics/projects.js'
import { startApp, type TestApp } from '../support/app.js'
import { fakeClock } from '../support/clock.js'
import { temporaryDriver } from '../support/store.js'

const NOW = Date.UTC(2026, 5, 10, 12)
const PROJECT = 'monitor50'
const EARLIER = MIGRATIONS.slice(0, 4)
const COLUMNS = ['project', 'type', 'id', 'time', 'visitor', 'session', 'page_key', 'url', 'page', 'data']

let count = 0
function stored(project: string, who: string, page: string, query = '', referrer = '') {
  const id = String(count++).padStart(5, '0')
  const data = JSON.stringify({ referrer })
  return JSON.stringify([
    project,
    'CUSTOMER_PV',
    id,
    NOW - 10_000 + count,
    who,
    who,
    id,
    SHOP + page + query,
    page,
    data,
  ])
}

const visits = (project: string) => [
  stored(project, 'a', '/pricing/', '?utm_campaign=%B4%BA%BD%DA', 'https://pay.example.com/'),
  stored(project, 'b', '/pricing', '?utm_campaign=%D6%D0%C7%EF', 'https://claude.ai/'),
  stored(project, 'b', '/#/pay/'),
]

const piece = fc.constantFrom(
  '/',
  '/',
  '#',
  '#/',
  'a',
  '茶',
  '.',
  '*',
  ':id',
  'index.html',
  '%',
  '%bf',
  'c',
  ';jsessionid=',
)
const ODD_PAGES = fc.sample(
  fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join('')),
  { seed: 1, numRuns: 3000 },
)

let app: TestApp
beforeAll(async () => {
  const driver = await temporaryDriver()
  await migrate(driver, createSchema(driver), EARLIER)
  await driver.insertLines('records', COLUMNS, [
    ...visits(PROJECT),
    ...ODD_PAGES.map((page) => stored('odd', 'v', page)),
  ])
  app = await startApp({ store: await openStore(driver), clock: fakeClock(NOW) })
  await app.newProject({ id: PROJECT })
})
afterAll(async () => {
  await app.stop()
  await app.store.close()
})

async function expectFolded(project: string) {
  expect(column(await app.report(project, 'trafficPages'), 'page', 'views')).toEqual({ '/pricing': 2, '/#/pay': 1 })
  const { utmCampaign, referrer } = (await app.report(project, 'traffic')).breakdowns
  expect(column(utmCampaign, 'value', 'sessions')).toEqual({ '%B4%BA%BD%DA': 1, '%D6%D0%C7%EF': 1 })
  expect(column(referrer, 'value', 'sessions')).toEqual({ Claude: 1 })
  const steps = JSON.stringify(pages('/pricing/', '/#/pay/'))
  expect(await app.report(project, 'funnel', { steps, windowMs: 60_000 })).toMatchObject([
    { visitors: 2 },
    { visitors: 1 },
  ])
  expect((await app.records(project))[0]).toMatchObject({ completeUrl: `${SHOP}/#/pay/`, pagePath: '/#/pay' })
}

test('records from before the upgrade follow the spellings, campaigns and sources of today', () =>
  expectFolded(PROJECT))

test('so do those of an earlier backup', async () => {
  const project = await app.newProject()
  const migrations = EARLIER.map(({ id }) => id)
  await app.api('/restore', { migrations, table: 'records', columns: COLUMNS, lines: visits(project) })
  await expectFolded(project)
})

test('the upgrade spells any page as ingest does, and for good', async () => {
  const rows = await app.store.rows<{ page: string }>("SELECT page FROM records WHERE project = 'odd' ORDER BY id")
  const spelled = ODD_PAGES.map(oneSpelling)
  expect(rows.map(({ page }) => page)).toEqual(spelled)
  expect(spelled.map(oneSpelling)).toEqual(spelled)
})

test('the newest snapshot of any spelling is the backdrop, and all go when the page is erased', async () => {
  const project = await app.newProject()
  const files = app.store.files('snapshot', project)
  for (const [age, page] of ['/pricing/', '/pricing', '/other/'].entries()) {
    const meta = { page, url: SHOP + page, width: 1440, height: 900, pinned: false }
    await files.put({ key: `desktop ${page}`, time: NOW - 1 - age, meta, content: gzipSync('{}') })
  }
  const { backdrop } = await app.api(`/projects/${project}/heatmap-backdrop?page=/pricing&width=desktop`)
  expect(backdrop).toMatchObject({ page: '/pricing', url: `${SHOP}/pricing/` })
  await app.api(`/projects/${project}/erasures`, { page: '/pricing', from: 0, to: NOW })
  expect((await files.list()).map(({ key }) => key)).toEqual(['desktop /other/'])
})
