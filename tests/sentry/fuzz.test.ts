import fc from 'fast-check'
import { expect, test } from 'vitest'
import { startApp } from '../support/app.js'
import { envelope, sentryProject, type Item } from './support.js'

const WORDS = [
  'node',
  'javascript',
  'console',
  'navigation',
  'errors[0]',
  'cause',
  '{{ default }}',
  '__proto__',
  '\ud800',
  '\0',
  '%s',
  'crashed',
]
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom<unknown>(...WORDS, 0, 1, 1e300, { toString: 1 }),
  fc.string({ unit: 'binary' }),
)
/** Mostly the shape that the SDKs send, with anything in any place. */
const mostly = (sound: fc.Arbitrary<unknown>) => fc.oneof({ arbitrary: sound, weight: 5 }, junk)
const object = (plain: string, shaped: Record<string, fc.Arbitrary<unknown>> = {}) =>
  mostly(
    fc.record({ ...Object.fromEntries(plain.split(' ').map((name) => [name, junk])), ...shaped }, { requiredKeys: [] }),
  )
const list = (item: fc.Arbitrary<unknown>) => mostly(fc.array(item, { maxLength: 4 }))

const exception = object('type value', {
  stacktrace: object('x', { frames: list(object('filename abs_path function lineno colno')) }),
  mechanism: object('type handled synthetic source exception_id parent_id'),
})
const event = object(
  'event_id timestamp platform level message release environment transaction server_name tags extra',
  {
    exception: object('x', { values: list(exception) }),
    logentry: object('message formatted', { params: list(junk) }),
    breadcrumbs: list(object('timestamp category message', { data: object('url from to method') })),
    request: object('url', { headers: object('User-Agent traceparent') }),
    contexts: object('x', { trace: object('trace_id'), runtime: object('name version'), os: object('name version') }),
    user: object('id email username'),
    fingerprint: list(junk),
    debug_meta: object('x', { images: list(object('code_file debug_id')) }),
  },
)
const attrs = object('release environment user_agent')
const item = fc.oneof(
  { arbitrary: fc.tuple(fc.constant('event'), event), weight: 4 },
  fc.tuple(fc.constant('session'), object('sid did started status errors', { attrs })),
  fc.tuple(fc.constant('sessions'), object('x', { attrs, aggregates: list(object('started exited crashed')) })),
  fc.tuple(junk, junk),
)

test('whatever its items hold, an envelope is stored or refused, and what is stored can be shown', async () => {
  const t = await startApp()
  const p = await sentryProject(t, { settings: { privateRoutes: ['node'] } })
  const samples = fc.sample(fc.tuple(fc.array(item, { maxLength: 4 }), junk), { seed: 15, numRuns: 300 })
  const replies = await Promise.all(samples.map(([items, sent_at]) => p.post(envelope(items as Item[], { sent_at }))))
  expect(new Set(replies.map(({ statusCode }) => statusCode))).toEqual(new Set([200, 400]))

  const { issues } = await t.api(`/projects/${p.id}/issues`)
  expect(issues.length).toBeGreaterThan(20)
  for (const { id } of issues.slice(0, 20)) await t.api(`/projects/${p.id}/issues/${id}/events/latest`)
  await t.report(p.id, 'releaseComparison')
  expect(t.logged).toEqual([])
  await t.stop()
})
