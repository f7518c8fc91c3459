import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { DIMENSION_NAMES } from '../../protocol/reports/dimensions.js'
import { startApp, type TestApp } from '../../tests/support/app.js'

const ODD = "it's {to:Int64} \\ 会员"
let t: TestApp
let project: string

const recordsOf = (price: unknown) => [
  { type: 'CUSTOMER_PV', newStatus: 'new' },
  { type: 'EVENT', pointId: 271, fields: {} },
  { type: 'EVENT', pointId: 'buy', fields: { price } },
  { type: 'EVENT', pointId: '$click', fields: { xPath: '//a', x: 0.5, y: 0.5 } },
  { type: 'JS_ERROR', errorMessage: 'Boom' },
  { type: 'HTTP_LOG', httpUrl: '/a', status: 500, apiCode: '7', loadTime: 5 },
  { type: 'RESOURCE_LOAD', sourceUrl: 'https://shop.example.com/a.png' },
  { type: 'CSP_VIOLATION', directive: 'img-src', blockedUrl: 'https://cdn.example.com/a.png' },
  { type: 'WHITE_SCREEN', level: 'likely' },
  { type: 'WEB_VITAL', name: 'LCP', value: 100 },
  { type: 'PAGE_LOAD', domReady: 100 },
]

const PEOPLE = {
  ann: { userType: 'paid', projectVersion: '10', price: 9.5, query: '?utm_campaign=spring' },
  bob: { userType: 'Paid trial', projectVersion: '9', price: '120', query: '' },
  cy: { userType: ODD, projectVersion: 'beta', price: true, query: '' },
  dee: { price: undefined, query: '' },
}

async function projectOf(...names: (keyof typeof PEOPLE)[]) {
  const id = await t.newProject()
  for (const name of names) {
    const { price, query, ...own } = PEOPLE[name]
    const keys = { customerKey: name, sessionId: name, pageKey: name, completeUrl: `https://shop.example.com/${query}` }
    const records = recordsOf(price).map((record, i) => ({
      ...record,
      id: name + i,
      happenTime: t.clock.now() - 1000 + i,
    }))
    await t.upload(id, records, { ...keys, ...own })
  }
  return id
}

beforeAll(async () => {
  t = await startApp()
  project = await projectOf('ann', 'bob', 'cy', 'dee')
})
afterAll(() => t.stop())

const asQuery = (...filters: object[]) => `filters=${encodeURIComponent(JSON.stringify(filters))}`
const passing = async (query: string) => {
  const { records } = await t.api(`/projects/${project}/records?${query}`)
  return [...new Set(records.map(({ customerKey }: any) => customerKey))].sort().join()
}

test.each([
  ['userType', 'is', 'paid', 'ann'],
  ['userType', 'is', '', 'dee'],
  ['userType', 'is', ODD, 'cy'],
  ['userType', 'isNot', 'paid', 'bob,cy,dee'],
  ['userType', 'startsWith', 'Paid', 'bob'],
  ['userType', 'contains', 'PAID', 'ann,bob'],
  ['version', 'is', 10, 'ann'],
  ['version', 'gt', 9, 'ann'],
  ['version', 'lt', 10, 'bob'],
  ['utmCampaign', 'is', 'spring', 'ann'],
  ['channel', 'isNot', 'campaign', 'bob,cy,dee'],
  ['field:price', 'gt', 9, 'ann,bob'],
  ['field:price', 'lt', 9.6, 'ann'],
  ['field:price', 'is', '120', 'bob'],
  ['field:price', 'is', true, 'cy'],
  [`field:${ODD}`, 'is', 'x', ''],
  [' USERTYPE ', 'ｉｓ', ' paid ', 'ann'],
  ['Field： price', 'GT', ' １００ ', 'bob'],
])('%s %s %j keeps the records of "%s"', async (by, op, value, expected) => {
  expect(await passing(asQuery({ by, op, value }))).toBe(expected)
})

test('a record must pass every filter, those given by name included', async () => {
  expect(await passing(`userType=paid`)).toBe('ann')
  expect(await passing(`version=9&${asQuery({ by: 'userType', op: 'contains', value: 'paid' })}`)).toBe('bob')
})

test.each([
  [asQuery({ by: 'colour', op: 'is', value: 'red' }), /^filters.0.by: must be one of version, /],
  [asQuery({ by: 'field:', op: 'is', value: 'red' }), /^filters.0.by/],
  [asQuery({ by: 'page', op: 'like', value: '/' }), /^filters.0.op: must be one of is, /],
  [asQuery({ by: 'version', op: 'gt', value: 'two' }), /^filters.0.value: must be a number/],
  [asQuery({ by: 'version', op: 'is' }), /^filters.0.value: must be a text/],
  [asQuery(...Array(21).fill({ by: 'env', op: 'is', value: 'a' })), /^filters: .*20/],
  ['filters=[{by:', /^filters: must be JSON like/],
])('a bad filter gets 400 with its cause (%#)', async (query, message) => {
  const reply = await t.request('GET', `/projects/${project}/reports/traffic?${query}`)
  expect([reply.statusCode, reply.json().error.message]).toEqual([400, expect.stringMatching(message)])
})

const STEPS = encodeURIComponent(
  JSON.stringify([
    { kind: 'page', value: '/' },
    { kind: 'event', value: 'none' },
  ]),
)
const REPORTS = `overviewTotals overviewTrend overviewPages httpTotals httpTrend httpOutcomes httpCodes httpEndpoints resourceTrend
  failedResources cspViolations faultSpread?type=HTTP_LOG&target=GET%20/a vitals vitalTrend?name=LCP vitalsBy?by=page loadTimings
  whiteScreenTrend whiteScreenGroups traffic trafficTrend trafficPages liveVisitors eventCatalogue eventTrend?pointId=buy
  eventBreakdown?pointId=buy&field=price funnel?steps=${STEPS}&windowMs=60000 retention heatmapPages heatmap?page=/&kind=click
  releaseComparison filterValues`
const PATHS = [...REPORTS.split(/\s+/).map((name) => `reports/${name}`), 'records', 'issues', 'people']

describe.each(['from the records', 'from the summaries'])('%s', (source) => {
  let alone: string
  beforeAll(async () => {
    alone = await projectOf('ann')
    if (source === 'from the summaries') await t.clock.jump(5000)
  })
  const ask = async (id: string, path: string, query = '') => {
    const answer = await t.api(`/projects/${id}/${path}${path.includes('?') ? '&' : '?'}${query}`)
    // An issue's history is the whole project's, whatever the filters.
    return JSON.stringify(answer, (key, value) => (/^(first(Version|SeenAt)|isNew)$/.test(key) ? 0 : value)).replaceAll(
      id,
      '',
    )
  }

  test.each(PATHS)('%s gives for a filter what a project of only those records gives', async (path) => {
    const expected = await ask(alone, path)
    expect(await ask(project, path)).not.toBe(expected)
    for (const query of ['userType=paid', asQuery({ by: 'utmCampaign', op: 'contains', value: 'spr' })])
      expect(await ask(project, path, query)).toBe(expected)
  })

  test('every dimension is a filter on sessions, vitals and failures', async () => {
    for (const by of DIMENSION_NAMES) {
      const filters = JSON.stringify([{ by, op: 'isNot', value: 'no such value' }])
      expect((await t.report(project, 'overviewTotals', { filters })).current, by).toMatchObject({
        views: 4,
        jsErrors: 4,
      })
      expect((await t.report(project, 'vitals', { filters })).current.LCP.samples, by).toBe(4)
    }
  })
})
