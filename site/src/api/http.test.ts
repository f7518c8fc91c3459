import { afterEach, expect, test, vi } from 'vitest'
import { request } from './http.js'

function answer(reply: () => Response) {
  const fetch = vi.fn(async (_url: string, _init: any) => reply())
  vi.stubGlobal('fetch', fetch)
  return fetch.mock.calls
}

afterEach(() => {
  vi.unstubAllGlobals()
  history.replaceState(null, '', '/')
})

test('sends the language, and only the parameters that have a value', async () => {
  const calls = answer(() => Response.json({ code: 200 }))
  await request('/a', { query: { key: '猪 & co', typeCode: '', year: undefined, module: 0 } })
  history.replaceState(null, '', '/en/')
  await request('/b', { body: { subject: 'x' } })
  expect(calls).toMatchObject([
    ['/a?key=%E7%8C%AA+%26+co&module=0', { method: 'GET', headers: { lang: 'zh' } }],
    ['/b', { method: 'POST', body: '{"subject":"x"}', headers: { lang: 'en', 'content-type': 'application/json' } }],
  ])
})

test.each([
  { code: 200, data: 1 },
  { status: 200, data: 2 },
])('gives the body of %o', async (body) => {
  answer(() => Response.json(body))
  expect(await request('/a')).toEqual(body)
})

test('rejects with msg, whatever the HTTP status', async () => {
  answer(() => Response.json({ code: 500, msg: '出错了' }))
  await expect(request('/a')).rejects.toMatchObject({ message: '出错了', code: 500 })
})

test("explains a proxy's error page and a lost connection", async () => {
  answer(() => new Response('<h1>Bad gateway</h1>', { status: 502 }))
  await expect(request('/a')).rejects.toMatchObject({ message: expect.stringContaining('暂时无法响应'), code: 502 })
  answer(() => {
    throw new TypeError('Failed to fetch')
  })
  await expect(request('/a')).rejects.toMatchObject({ message: expect.stringContaining('无法连接'), code: undefined })
})
