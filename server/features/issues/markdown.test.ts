import { afterAll, beforeAll, expect, test } from 'vitest'
import { ticketUrl } from '../../../protocol/issueMarkdown/ticketUrl.js'
import { startApp, type TestApp } from '../../../tests/support/app.js'
import { readMarkdown } from '../../../tests/support/markdown.js'

const PUBLIC = 'https://example.com/watchpost'
const SCRIPT = 'https://shop.example.com/assets/app-Bx3k9QaZ.js'
const HOSTILE = 'EVIL`\n```\n\n@EVIL ![EVIL](https://example.com/EVIL) <img src=EVIL>\n# EVIL'

let server: TestApp
beforeAll(async () => void (server = await startApp({ settings: { backgroundWork: false, publicUrl: PUBLIC } })))
afterAll(() => server.stop())

/** A project with one session of these records, a second apart. */
async function projectWith(records: object[], head: object = {}) {
  const project = await server.newProject()
  const start = server.clock.now() - 60_000
  const timed = records.map((record, n) => ({ happenTime: start + n * 1000, ...record }))
  await server.upload(project, timed, head)
  const path = `/projects/${project}/issues`
  const issues = async (): Promise<any[]> => (await server.api(path)).issues
  const markdownOf = async (id: string, query = '') =>
    (await server.request('GET', `${path}/${id}/markdown?${query}`)).body
  return { project, path, issues, markdownOf }
}

const error = (errorMessage: string, more = {}) => ({
  type: 'JS_ERROR',
  errorName: 'Error',
  errorMessage,
  errorStack: `Error: ${errorMessage}\n    at t (${SCRIPT}:1:1)`,
  ...more,
})

test('an error has its mapped stack and source, its cause, who is hit, the steps and the link', async () => {
  const errorStack = `Error: No price\n    at t (${SCRIPT}:1:1)\nCaused by: TypeError: x\n    at https://shop.example.com/a.js:3:4`
  const { project, issues, markdownOf } = await projectWith(
    [
      { type: 'CUSTOMER_PV', loadType: 'load' },
      { type: 'ELE_BEHAVIOR', tagName: 'BUTTON', innerText: 'Pay' },
      error('No price', { errorStack, id: 'first' }),
      error('No price', { errorStack, id: 'second' }),
    ],
    { projectVersion: '1.4.0', userId: 'customer-77' },
  )
  const map = { version: 3, sources: ['../src/cart.ts'], sourcesContent: ['// cart\nfail()\n// end'], mappings: 'AACA' }
  await server.api(`/projects/${project}/sourcemaps?file=assets/app-Bx3k9QaZ.js`, map)
  const [{ id }] = await issues()

  const markdown = await markdownOf(id, 'event=first')
  const { code, links } = readMarkdown(markdown)
  expect(code).toContain(`Error: No price
  at src/cart.ts:2:1
      1 | // cart
    > 2 | fail()
      3 | // end
Caused by: TypeError: x
  at https://shop.example.com/a.js:3:4 [no source map]
`)
  expect(markdown).toMatch(/People: 1, sessions: 1, occurrences: 2[^]*Version: `1.4.0` \(2\)/)
  expect(markdown).toMatch(/1\. .* Page view .*\n2\. .* Click `<button> · Pay`\n3\. .* JS error `Error: No price`\n$/)
  expect(markdown).not.toContain('customer-77')
  expect(links).toEqual([expect.stringMatching(`^${PUBLIC}/admin/issues/${id}\\?project=${project}&.*event=first$`)])

  expect(await markdownOf(id, 'language=zh')).toMatch(/event=second>[^]*## 发生前的操作/)
  expect(JSON.parse(await markdownOf(id, 'event=third')).error.code).toBe('not-found')
})

test('in every kind of issue, what visitors sent stays inside code', async () => {
  const address = `https://shop.example.com/${HOSTILE}`
  const { issues, markdownOf } = await projectWith(
    [
      { type: 'CUSTOMER_PV', loadType: 'load', pageTitle: HOSTILE },
      { type: 'ELE_BEHAVIOR', tagName: 'A', innerText: HOSTILE, xPath: HOSTILE },
      { type: 'BREADCRUMB', message: HOSTILE, data: { [HOSTILE]: HOSTILE } },
      { type: 'HTTP_LOG', method: 'POST', httpUrl: address, status: 502, responseText: `down ${HOSTILE}` },
      { type: 'RESOURCE_LOAD', sourceUrl: address, elementType: 'img' },
      { type: 'WHITE_SCREEN', level: 'likely' },
      error(HOSTILE, { context: { HOSTILE }, component: HOSTILE, innerErrors: [HOSTILE], id: 'a>[EVIL](b)' }),
    ],
    { completeUrl: address, projectVersion: HOSTILE, env: HOSTILE, tags: { plan: HOSTILE } },
  )
  const texts: Record<string, string> = {}
  for (const { id, kind } of await issues()) {
    const { prose, links, embedded, code } = readMarkdown((texts[kind] = await markdownOf(id)))
    expect(prose).not.toContain('EVIL')
    expect(code.join()).toContain('@EVIL')
    expect([links, embedded]).toEqual([[expect.stringContaining(PUBLIC)], []])
  }
  expect(texts).toEqual({
    js: expect.stringMatching(/### Stack[^]*### Inner error 1[^]*### Context/),
    http: expect.stringMatching(/502 · POST [^]*### Response body\n\n`+text\ndown/),
    resource: expect.stringContaining('Failed to load'),
    whiteScreen: expect.stringContaining('White screen on'),
  })
})

test('a ticket holds the whole text, or as much of it as a link can', async () => {
  async function ticketFor(message: string, filters = '') {
    const { path, issues } = await projectWith([error(message)])
    const [{ id }] = await issues()
    const [issue, event] = await Promise.all([server.api(`${path}/${id}`), server.api(`${path}/${id}/events/latest`)])
    const view = { from: 0, to: 1, tz: 'UTC', filters: [] }
    const brief = { issue, event, view, link: `${PUBLIC}/?project=a${filters}`, language: 'en' as const }
    return new URL(ticketUrl('https://git.example.com/new?title={title}&body={body}&labels=bug', brief)!)
  }
  const whole = (await ticketFor('a&b=c #1 {body} $&')).searchParams
  expect([...whole.keys()]).toEqual(['title', 'body', 'labels'])
  expect(whole.get('title')).toBe('Error: a&b=c #1 {body} $&')
  expect(whole.get('body')).toContain('## What led up to it')

  const long = await ticketFor('价格😀 @team\n'.repeat(90), `&filters=${'%22'.repeat(3000)}`)
  expect(long.href.length).toBeLessThanOrEqual(6000)
  expect(long.href.length).toBeGreaterThan(5000)
  const { prose, links } = readMarkdown(long.searchParams.get('body')!)
  expect(prose).toMatch(/This is cut short.*\n$/)
  expect(prose).not.toContain('@team')
  expect(links).toEqual([`${PUBLIC}/?project=a`])
})
