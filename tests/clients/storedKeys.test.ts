import { readFileSync, readdirSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { COOKIE_NAMES, STORED_NAMES } from '../../protocol/clients.js'
import { startWorld, untilRecording, type World } from '../replay/world.js'

/** The rows of privacy.md's table of keys. */
function listedKeys(): { name: string; place: string }[] {
  const [, section] = readFileSync('docs/privacy.md', 'utf8').split('## What is stored in the browser')
  return [...section.split('\n## ')[0].matchAll(/^\| (`.*?)\|(.*?)\|/gm)].flatMap(([, names, place]) =>
    [...names.matchAll(/`(.+?)`/g)].map(([, name]) => ({ name, place: place.trim() })),
  )
}

const listedIn = (...places: string[]) =>
  listedKeys()
    .filter(({ place }) => places.includes(place))
    .map(({ name }) => name)
    .sort()

let world: World
beforeAll(async () => void (world = await startWorld()))
afterAll(() => world.stop())

/** What a visit that uses each feature leaves in the browser, by the names that privacy.md uses. */
async function keysAfterVisit(options: object) {
  const { id } = await world.server.api('/projects', { name: 'Shop', replay: { mode: 'all' } })
  await world.server.api(`/projects/${id}/debug`, { user: 'ann', consolePanel: true })
  const all = { project: id, user: { userId: 'ann' }, sampleRate: 99, sealedRoutes: ['/report'], ...options }
  const start = `<script src="${world.server.origin}/sdk/watchpost.js"></script>
    <script>for (const client of [WatchpostMonitor, WatchpostTracker]) client.init(${JSON.stringify(all)})</script>`
  world.files['/'] = world.files['/report'] = [200, 'text/html', `<!doctype html>${start}<p>Tea</p>`]
  world.files['/plain'] = [200, 'text/html', '<!doctype html><p>No clients</p>']
  const origin = world.shop.origin.replace('127.0.0.1', 'www.shop.localhost')

  const page = await world.newPage()
  // While uploads fail, the queues stay in storage.
  await page.route('**/up{Logs,Events}', (route) => route.abort())
  await page.goto(origin)
  await page.locator('.eruda-entry-btn').click()
  await untilRecording(page)
  await page.evaluate(`WatchpostMonitor.captureError(new Error('Begin'))`)
  await page.evaluate(`WatchpostMonitor.screenshot('Now')`)
  await page.evaluate('Promise.all([WatchpostMonitor.flush(), WatchpostTracker.flush()])')
  await page.evaluate(`WatchpostMonitor.setUser(null); WatchpostTracker.track('leave')`)
  await page.goto(`${origin}/report`)
  await page.goto(`${origin}/plain`)

  const shortened = (keys: string[], prefix: string) =>
    [...new Set(keys.map((key) => key.replace(prefix, '').replace(/^eruda-.*/, 'eruda-*')))].sort()
  const cookies = (await page.context().cookies()).map(({ name }) => name)
  const found = {
    local: shortened(await page.evaluate('Object.keys(localStorage)'), `watchpost:${id}:`),
    session: shortened(await page.evaluate('Object.keys(sessionStorage)'), `watchpost:${id}:`),
    cookies: shortened(cookies, `watchpost_${id}_`),
    databases: await page.evaluate('indexedDB.databases()'),
  }
  await page.context().close()
  return found
}

test('privacy.md lists the keys that a visit leaves in the browser, and no cookie is among them', async () => {
  expect(await keysAfterVisit({})).toEqual({
    local: listedIn('Local', 'Shared'),
    session: listedIn('Session'),
    cookies: [],
    databases: [],
  })
})

test('with `cookieDomain`, the keys that privacy.md calls shared are cookies', async () => {
  expect(await keysAfterVisit({ cookieDomain: 'shop.localhost' })).toEqual({
    local: listedIn('Local'),
    session: listedIn('Session'),
    cookies: listedIn('Shared'),
    databases: [],
  })
})

test('privacy.md lists each name that the clients can store, whether or not that visit wrote it', () => {
  expect(listedIn('Local', 'Shared', 'Session')).toEqual(expect.arrayContaining(Object.values(STORED_NAMES).flat()))
  expect(listedIn('Shared')).toEqual([...COOKIE_NAMES].sort())
})

test('the bundles which that visit does not load use no storage of their own', () => {
  const storing = readdirSync('dist/sdk').filter(
    (file) =>
      file.endsWith('.js') &&
      /localStorage|sessionStorage|indexedDB|\.cookie/.test(readFileSync(`dist/sdk/${file}`, 'utf8')),
  )
  expect(storing).toEqual(['console.js', 'debug.js', 'monitor.js', 'recorder.js', 'tracker.js', 'watchpost.js'])
})
