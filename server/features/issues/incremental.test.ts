import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'
import { IPHONE } from '../../../tests/support/wire.js'
import type { Variant } from './catalog.js'

const DAY = 86_400_000
const SHOP = 'https://shop.example.com'
let t: TestApp
let project: string
beforeAll(async () => void (t = await startApp()))
afterAll(() => t.stop())
beforeEach(async () => void (project = await t.newProject()))

const issuesOf = async (app = t) => (await app.api(`/projects/${project}/issues?from=0`)).issues
const inline = (page: string, place = '40:17', name = 'showPrice', at = page) => ({
  type: 'JS_ERROR',
  errorName: 'TypeError',
  errorMessage: "Cannot read properties of null (reading 'price')",
  errorStack: `TypeError: Cannot read properties of null (reading 'price')\n    at ${name ? `${name} (${SHOP}${page}:${place})` : `${SHOP}${page}:${place}`}`,
  completeUrl: SHOP + at,
})
/** Letters alone, so that nothing in it is folded as an id. */
const slug = (n: number) => `/product/tea-${[...String(n)].map((digit) => 'bcdfghjklm'[Number(digit)]).join('')}`

const documents = () =>
  t.store.rows(`SELECT kind, key, version FROM documents WHERE project = '${project}' ORDER BY ALL`)

test('a list shows a failure at once and writes nothing, and background work saves it for a restart', async () => {
  await t.upload(project, [inline('/')])
  const [issue] = await issuesOf()
  expect(await documents()).toEqual([])
  await t.clock.advance(5000)
  expect(await documents()).toContainEqual(expect.objectContaining({ kind: 'issue-variant', key: issue.id }))
})

test('a list does not wait for a change that is under way', async () => {
  await t.upload(project, [inline('/')])
  expect(await t.app.services.issues.change(project, () => issuesOf())).toHaveLength(1)
})

test('after a restart, only the days that have changed are searched for new failures', async () => {
  const daysAgo = (days: number, errorMessage: string) => ({
    type: 'JS_ERROR',
    errorMessage,
    happenTime: t.clock.now() - days * DAY,
  })
  await t.upload(project, [daysAgo(9, 'old'), daysAgo(5, 'older than the late one')])
  await issuesOf()
  await t.clock.advance(5000)
  await t.upload(project, [daysAgo(7, 'late')])

  const searched: unknown[] = []
  const rows: typeof t.store.rows = (sql, params, options) => {
    if (sql.includes('arrivedAt')) searched.push(params!.days)
    return t.store.rows(sql, params, options)
  }
  const restarted = await startApp({ store: { ...t.store, rows }, clock: t.clock, settings: { backgroundWork: false } })
  expect([(await issuesOf(restarted)).length, (await issuesOf(restarted)).length]).toEqual([3, 3])
  expect(searched).toEqual([[Math.floor(t.clock.now() / DAY) - 7]])
  await restarted.stop()
})

test('one bug in an inline script is one issue on 12,000 pages, wherever each page puts the script', async () => {
  const errors = Array.from({ length: 12_000 }, (_, n) => inline(slug(n), `${40 + (n % 600)}:17`, ''))
  for (let start = 0; start < errors.length; start += 2000) await t.upload(project, errors.slice(start, start + 2000))
  expect(await issuesOf()).toMatchObject([{ count: 12_000 }])
})

test('an inline bug is the same after a change of route and in minified HTML, and another bug stays apart', async () => {
  await t.upload(project, [
    inline('/product/green', '1:900'),
    inline('/product/oolong-2.5kg', '1:1750', 'showPrice', '/cart'),
    inline('/product/white.html', '1:900'),
    inline('/product/green', '1:2400', 'showTotal'),
  ])
  expect((await issuesOf()).map(({ count }: any) => count)).toEqual([3, 1])
})

test('the issues that an earlier release made for each page become one, with the latest decision', async () => {
  await t.upload(project, [inline(slug(1))])
  const [{ id }] = await issuesOf()
  await t.clock.advance(5000)
  const variants = t.store.documents<Variant>('issue-variant', project)
  const { rules, ...known } = (await variants.get(id))!
  const old = ['a', 'b'].map((letter) => letter.repeat(16))
  for (const [n, fingerprint] of old.entries()) {
    await t.store.run(
      `INSERT INTO records SELECT * REPLACE ('${fingerprint}' AS id, '${fingerprint}' AS fingerprint, time - ${2 - n} AS time)
       FROM (SELECT * FROM records WHERE project = '${project}' AND fingerprint = '${id}')`,
    )
    const signature = { ...known.signature!, script: { ...known.signature!.script!, file: `page-${n}` } }
    await variants.put(fingerprint, {
      ...known,
      fingerprint,
      issue: fingerprint,
      signature,
      firstSeenAt: known.firstSeenAt - 2 + n,
    })
  }
  await t.store.documents('issue', project).put(old[1]!, { status: 'ignored', changedAt: t.clock.now(), history: [] })
  expect(await issuesOf()).toMatchObject([{ id: old[0], count: 3, status: 'ignored' }])
  expect((await t.api(`/projects/${project}/issues/${old[1]}`)).id).toBe(old[0])
})

/** Copies a variant as an earlier release would have made it, which read its message as plain text. */
async function storeAsUnknown(id: string, fingerprint: string, changes: Partial<Variant>) {
  const variants = t.store.documents<Variant>('issue-variant', project)
  const known = (await variants.get(id))!
  const signature = { ...known.signature!, message: 'plain text', fault: undefined, vague: undefined }
  await variants.put(fingerprint, { ...known, fingerprint, issue: fingerprint, signature, rules: 2, ...changes })
}

test('an issue keeps its id and status when its wording becomes known, though its first records are gone', async () => {
  const stack = `total@${SHOP}/app-Bx3k9QaZ.js:1:200`
  const message = "Cannot destructure property 'price' from null or undefined value"
  const inSafari = { type: 'JS_ERROR', errorName: 'TypeError', errorMessage: message, errorStack: stack }
  await t.upload(project, [inSafari], { userAgent: IPHONE })
  const [{ id, firstSeenAt }] = await issuesOf()
  await t.clock.advance(5000)
  const [gone, living] = ['a', 'b'].map((letter) => letter.repeat(16)) as [string, string]
  await storeAsUnknown(id, gone, { firstSeenAt: firstSeenAt - DAY })
  await storeAsUnknown(id, living, { issue: gone, firstSeenAt: firstSeenAt - 1 })
  await t.store.run(
    `INSERT INTO records SELECT * REPLACE ('${living}' AS id, '${living}' AS fingerprint, time - 1 AS time)
     FROM (SELECT * FROM records WHERE project = '${project}' AND fingerprint = '${id}')`,
  )
  await t.store.documents('issue-variant', project).remove(id)
  await t.store.documents('issue', project).put(gone, { status: 'ignored', changedAt: t.clock.now(), history: [] })

  const errorMessage = "Cannot destructure property 'price' of 'e' as it is undefined."
  await t.upload(project, [{ ...inSafari, errorMessage, errorStack: `at total (${SHOP}/app-Bx3k9QaZ.js:1:196)` }])
  expect(await issuesOf()).toMatchObject([{ id: gone, count: 3, status: 'ignored' }])
})

test('new rules leave an issue alone when its message reads as before', async () => {
  const at = (column: number) => inline('/app-Bx3k9QaZ.js', `1:${column}`)
  await t.upload(project, [at(100), at(900)])
  const [first, second] = await issuesOf()
  await t.clock.advance(5000)
  // A map that has since been deleted may have shown the two to be one bug.
  const variants = t.store.documents<Variant>('issue-variant', project)
  for (const { id } of [first, second])
    await variants.put(id, { ...(await variants.get(id))!, issue: first.id, rules: 2 })
  expect(await issuesOf()).toMatchObject([{ id: first.id, count: 2 }])
})
