import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { SITE_ROUTES } from '../../protocol/siteRoutes.js'
import { startApp, type TestApp } from '../support/app.js'
import { article, contentCopy } from './contentCopy.js'

const BROWSER = { accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8' }

const contentFolder = contentCopy({
  'articles/Real-One.yaml': article({}),
  'articles/新 文章.yaml': article({}),
  'articles/a-call.yaml': article({ type: 'survey' }),
})
let root: TestApp
let under: TestApp
let collector: TestApp

beforeAll(async () => {
  root = await startApp({ settings: { site: true, contentFolder } })
  const { store } = root
  under = await startApp({ store, settings: { site: true, contentFolder, publicUrl: 'https://example.com/corp' } })
  collector = await startApp({ store })
})
afterAll(async () => {
  for (const server of [collector, under, root]) await server.stop()
})

const open = (url: string, server = root) => server.app.inject({ url, headers: BROWSER })

test.each([
  ['/index.html', '/'],
  ['/INDEX.HTM?from=mail', '/?from=mail'],
  ['/en/index.html', '/en/'],
  ['/EN', '/en/'],
  ['/zh-CN/', '/'],
  ['/Introduction/', '/#/introduction'],
  ['/en-US/contactus.html', '/en/#/contactUs'],
  ['/en//honest/report/index.html', '/en/#/honest/report'],
  ['/%23/culture', '/#/culture'],
  ['/culture%20', '/#/culture'],
  ['/search?key=a+b&utm_source=mail&page=2', '/?utm_source=mail#/search?key=a+b&page=2'],
  ['/details?id=Real-One&from=app', '/?from=app#/details?id=Real-One'],
  ['/en/news/2026/real-one', '/en/#/details?id=Real-One'],
  [encodeURI('/news/新 文章'), `/#/details?id=${encodeURI('新 文章')}`],
  ['/news/a-call', '/#/securities/detail?id=a-call'],
  ['/securities/detail?id=a-call', '/#/securities/detail?id=a-call'],
])('a browser at %s is sent to %s, under a path too', async (url, location) => {
  expect(await open(url)).toMatchObject({ statusCode: 302, headers: { location } })
  for (const prefix of ['/corp', ''])
    expect((await open(prefix + url, under)).headers.location).toBe(`/corp${location}`)
})

test('every route answers without its hash', async () => {
  for (const { path } of SITE_ROUTES.slice(1)) expect((await open(`/en${path}`)).headers.location).toBe(`/en/#${path}`)
})

test.each([
  ['/news/123', 'zh-CN'],
  ['/en/news/123', 'en'],
  ['/engineering', 'zh-CN'],
  ['/details', 'zh-CN'],
  ['/en/details?id=gone', 'en'],
  ['/securities/detail?id=gone', 'zh-CN'],
  ['/media/files/gone.pdf', 'zh-CN'],
  ['/en/100%', 'en'],
  ['/%B2%E2%CA%D4', 'zh-CN'],
])('a browser at %s gets the app with a 404, in %s', async (url, language) => {
  const reply = await open(`/corp${url}`, under)
  expect([reply.statusCode, reply.headers['content-type']]).toEqual([404, 'text/html; charset=utf-8'])
  expect(reply.body).toContain(`<html lang="${language}"`)
  expect(reply.body).toContain('src="/corp/assets/')
})

test('programs, their addresses and a server without a site get JSON', async () => {
  const programs = [
    '/api/x',
    '/api/v1/x',
    '/sdk/x.js',
    '/assets/x.js',
    '/admin/assets/x.js',
    '/wfMonitor/upLogs',
    '/locales/x',
  ]
  const replies = await Promise.all([
    ...programs.map((url) => open(url)),
    ...['/introduction', '/news/123', '/media/gone.png'].flatMap((url) => [
      root.app.inject({ url, headers: { accept: '*/*' } }),
      root.app.inject({ url, method: 'POST', headers: BROWSER }),
      open(url, collector),
    ]),
  ])
  for (const reply of replies) expect([reply.statusCode, reply.json().error.code]).toEqual([404, 'not-found'])
})

test('whatever is typed, a redirect stays at the root of a language', async () => {
  const piece = fc.constantFrom(
    ...'/ // %5C %2F %0D%0A %23 % ? & = @ . example.com en index.html culture Real-One id'.split(' '),
  )
  const staysHere = fc.asyncProperty(fc.array(piece, { maxLength: 7 }), async (pieces) => {
    const { statusCode, headers } = await open(`/${pieces.join('')}`)
    expect(statusCode).toBeLessThan(500)
    if (statusCode === 302) expect(headers.location).toMatch(/^\/(en\/)?([?#]|$)/)
  })
  await fc.assert(staysHere, { seed: 1, numRuns: 200 })
})
