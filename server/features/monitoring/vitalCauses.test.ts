import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { minify } from 'terser'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { startApp, type TestApp } from '../../../tests/support/app.js'
import { mapOnDisk } from '../../../plugin/mapFiles.js'
import { uploadMaps } from '../../../plugin/upload.js'

const SHOP = 'https://shop.example.com'
const HERO = '//img[@id="hero"]'
const SORT = '//button[@id="sort"]'

let app: TestApp
let now: number
beforeAll(async () => {
  app = await startApp()
  now = app.clock.now()
})
afterAll(() => app.stop())

/** A record of visitor `who`, in a session and a page view of the same name. */
const by = (who: string, record: object) => ({
  customerKey: who,
  sessionId: who,
  pageKey: who,
  completeUrl: `${SHOP}/`,
  happenTime: now - 60_000,
  ...record,
})
const vital = (who: string, name: string, value: number, attribution?: object, more = {}) =>
  by(who, { type: 'WEB_VITAL', name, value, attribution, ...more })
const paint = (who: string, value: number, file = 'hero.png', more = {}) => {
  const phases = { timeToFirstByte: 100, resourceLoadDelay: 50, resourceLoadDuration: value - 170 }
  const cause = { target: HERO, resource: `${SHOP}/${file}?v=${who}`, elementRenderDelay: 20, age: 4000 }
  return vital(who, 'LCP', value, { ...cause, ...phases }, more)
}
const chunk = (who: string) =>
  by(who, { type: 'VIDEOS_EVENT', videoId: who, seq: 0, logContent: 'AAAA', duration: 1000 })

/** Stores the records twice, as after a lost reply. */
async function projectWith(records: object[]) {
  const project = await app.newProject({ replay: { mode: 'all' } })
  const stamped = records.map((record, index) => ({ id: `r${index}`, ...record }))
  await app.upload(project, stamped)
  await app.upload(project, stamped)
  const causes = (name: string, params = {}) => app.report(project, 'vitalCauses', { name, ...params })
  return Object.assign(causes, { project })
}

test('causes are by page and element, those with the most slow views first', async () => {
  const causes = await projectWith([
    paint('a', 2500),
    paint('b', 2501),
    paint('c', 3000),
    paint('d', 9000, 'banner.png'),
    paint('e', 20_000, 'hero.png', { completeUrl: `${SHOP}/teas` }),
    vital('f', 'LCP', 900, { target: '//h1[@id="title"]', timeToFirstByte: 100, elementRenderDelay: 800 }),
    vital('old', 'LCP', 30_000),
    paint('asleep', 400_000),
  ])
  const phases = { timeToFirstByte: 100, resourceLoadDelay: 50, resourceLoadDuration: 2830, elementRenderDelay: 20 }
  expect(await causes('LCP')).toEqual([
    {
      page: '/',
      target: HERO,
      samples: 4,
      slow: 3,
      p75: 3000,
      phases,
      resource: `${SHOP}/banner.png`,
      otherSources: 1,
    },
    expect.objectContaining({ page: '/teas', slow: 1, resource: `${SHOP}/hero.png`, otherSources: 0 }),
    {
      page: '/',
      target: '//h1[@id="title"]',
      samples: 1,
      slow: 0,
      p75: 900,
      phases: { timeToFirstByte: 100, resourceLoadDelay: 0, resourceLoadDuration: 0, elementRenderDelay: 800 },
      otherSources: 0,
    },
  ])
  for (const name of ['INP', 'CLS', 'FCP', 'TTFB']) expect(await causes(name)).toEqual([])
})

test('a vital that was sent again counts once, with its latest cause', async () => {
  const causes = await projectWith([
    vital('a', 'CLS', 0.3, { target: HERO }, { happenTime: now - 1000 }),
    vital('a', 'CLS', 0.2, { target: SORT }),
    vital('steady', 'CLS', 0),
  ])
  expect(await causes('CLS')).toEqual([
    { page: '/', target: HERO, samples: 1, slow: 1, p75: 0.3, phases: {}, otherSources: 0 },
  ])
})

test('filters, the range and bots apply', async () => {
  const causes = await projectWith([
    paint('a', 3000, 'old.png', { projectVersion: '1' }),
    paint('b', 4000, 'new.png', { projectVersion: '2', completeUrl: `${SHOP}/teas`, happenTime: now - 1000 }),
  ])
  await app.upload(causes.project, [paint('bot', 5000, 'bot.png', { completeUrl: `${SHOP}/bot` })], {
    userAgent: 'Googlebot/2.1',
  })
  const files = async (params: object) => (await causes('LCP', params)).map((cause: any) => cause.resource.slice(25))
  expect(await files({})).toEqual(['new.png', 'old.png'])
  expect(await files({ bots: true })).toEqual(['bot.png', 'new.png', 'old.png'])
  expect(await files({ version: '1' })).toEqual(['old.png'])
  expect(await files({ filters: '[{"by":"page","op":"startsWith","value":"/te"}]' })).toEqual(['new.png'])
  expect(await files({ from: now - 2000 })).toEqual(['new.png'])
})

test('ten causes are given, and an unknown vital is refused', async () => {
  const causes = await projectWith([...'abcdefghijk'].map((id) => vital(id, 'CLS', 0.2, { target: `//${id}` })))
  expect(await causes('CLS')).toHaveLength(10)
  await expect(causes('FID')).rejects.toThrow(/400.*name/)
})

test('a cause links to the moment in a recorded view, a slow one before a later quick one', async () => {
  const causes = await projectWith([
    paint('slow', 3000),
    chunk('slow'),
    paint('quick', 900, 'hero.png', { happenTime: now - 2000 }),
    chunk('quick'),
    paint('unrecorded', 8000, 'hero.png', { happenTime: now - 1000 }),
    paint('elsewhere', 3000, 'hero.png', { completeUrl: `${SHOP}/teas` }),
  ])
  expect((await causes('LCP')).map((cause: any) => cause.replay)).toEqual([
    { session: 'slow', view: 'slow', time: now - 64_000 },
    undefined,
  ])
})

test('a file that is its own content is not stored, and secrets in an address are redacted', async () => {
  const { project } = await projectWith([
    vital('a', 'LCP', 900, { target: HERO, resource: 'data:image/png;base64,AAAA', elementRenderDelay: -1 }),
    vital('b', 'INP', 300, { script: `${SHOP}/a.js?token=hunter2`, scriptPosition: 'far', other: 1 }),
  ])
  const stored = await app.records(project)
  expect(stored.find(({ name }) => name === 'LCP').attribution).toEqual({ target: HERO })
  expect(stored.find(({ name }) => name === 'INP').attribution).toEqual({
    script: expect.stringMatching(/a\.js\?token=(?!hunter2)/),
  })
})

describe('a slow script', () => {
  const SOURCE = `// 排序\nexport function total(teas) {\n  return teas.length\n}\n\nexport function sortTeas(teas) {\n  return teas.sort()\n}\n`
  const FILE = 'app-3f9a1c2b.js'
  const ORIGINAL = { file: 'src/teas.js', line: 6, function: 'sortTeas' }

  async function setUp(preamble?: string) {
    const options = { module: true, sourceMap: { includeSources: true }, format: { preamble } }
    const { code, map } = (await minify({ 'src/teas.js': SOURCE }, options)) as { code: string; map: string }
    const cause = { script: `${SHOP}/${FILE}?v=1`, scriptFunction: 's', scriptPosition: code.indexOf('sortTeas(') + 8 }
    const causes = await projectWith([vital('a', 'INP', 704, { target: SORT, processingDuration: 700, ...cause })])
    return { code, map, project: causes.project, script: async () => (await causes('INP'))[0].script }
  }

  test('is mapped once its map arrives', async () => {
    const { map, project, script } = await setUp()
    expect(await script()).toEqual({ url: `${SHOP}/${FILE}`, function: 's' })
    await app.api(`/projects/${project}/sourcemaps?file=${FILE}`, JSON.parse(map))
    expect((await script()).original).toMatchObject(ORIGINAL)
  })

  test('past the first line is not guessed at, and is mapped when the uploader has seen the script', async () => {
    const { code, map, project, script } = await setUp('/* 茶\r\n * Licence */')
    await app.api(`/projects/${project}/sourcemaps?file=${FILE}`, JSON.parse(map))
    expect((await script()).original).toBeUndefined()

    const folder = mkdtempSync(join(tmpdir(), 'watchpost-maps-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    writeFileSync(join(folder, FILE), code)
    writeFileSync(join(folder, `${FILE}.map`), map)
    const url = await app.app.listen({ host: '127.0.0.1', port: 0 })
    await uploadMaps([mapOnDisk(folder, `${FILE}.map`)], {
      url,
      project,
      token: 'test-token',
      remove: false,
      report() {},
    })
    expect((await script()).original).toMatchObject(ORIGINAL)
  })
})
