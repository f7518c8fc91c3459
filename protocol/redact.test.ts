import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isPrivate } from './privateRoutes.js'
import { redact } from './redact.js'

const JWT = 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2lnbmF0dXJl'

test.each([
  ['https://a.test/x?tab=1&access_token=abc&b=2#/y', 'https://a.test/x?tab=1&access_token=***&b=2#/y'],
  ['https://a.test/#/login?code=abc&state=1', 'https://a.test/#/login?code=***&state=1'],
  ['https://a.test/#id_token=abc', 'https://a.test/#id_token=***'],
  ['https://a.test/go?next=%2Fhome%3Ftoken%3Dabc&x=1', 'https://a.test/go?next=%2Fhome%3Ftoken%3D***&x=1'],
  ['https://a.test/#/reset-password/a1b2c3d4e5f6g7?x=1', 'https://a.test/#/reset-password/***?x=1'],
  ['https://ann:hunter2@a.test/', 'https://a.test/'],
  ['user%5Bpassword%5D=abc&user[pwd]=def&n=1', 'user%5Bpassword%5D=***&user[pwd]=***&n=1'],
  ['{"user":"ann","newPassword":"a \\" b","n":1}', '{"user":"ann","newPassword":"***","n":1}'],
  ['{"body":"{\\"token\\":\\"abc\\",\\"n\\":1}"}', '{"body":"{\\"token\\":\\"***\\",\\"n\\":1}"}'],
  ['{"pin":1234,"tokens":["a","b"],"credentials":{"u":"v"}}', '{"pin":***,"tokens":***,"credentials":***}'],
  ['{\r\n  "Password" : "abc"\r\n}', '{\r\n  "Password" : "***"\r\n}'],
  ['{"password":"cut off', '{"password":"***"'],
  ["{ apiKey: 'abc' }", "{ apiKey: '***' }"],
  ['{"登录密码":"abc"}', '{"登录密码":"***"}'],
  ['Authorization: Basic YW5uOmFiYw==\nAccept: */*', 'Authorization: ***\nAccept: */*'],
  ['Cookie: a=1; b=2', 'Cookie: ***'],
  ['d=%7B%22password%22%3A%22abc%22%7D&n=1', 'd=%7B%22password%22%3A***&n=1'],
  ['<user>ann</user><password>abc</password>\n<n>1</n>', '<user>ann</user><password>***\n<n>1</n>'],
  ['X-Auth: abc', 'X-Auth: ***'],
  ['refused Bearer abcdefgh1234', 'refused Bearer ***'],
  [`bad ${JWT} given`, 'bad *** given'],
])('masks %s', (text, masked) => {
  expect(redact(text)).toBe(masked)
})

test.each([
  'https://a.test/help-100-customers?utm_source=x&page=2#/merchant/1234',
  'at check (https://a.test/assets/token.js:10:5)',
  'at https://a.test/reset-password:12:3',
  'https://token.a.test:8443/api',
  'https://a.test/assets/verify/chunk-a1b2c3d4e5f6.js',
  '{"code":4001,"key":"k","author":"ann","shipping":1,"passengers":2}',
  "Unexpected token '<' in JSON",
])('leaves %s', (text) => {
  expect(redact(text)).toBe(text)
})

test('no secret value survives in JSON or a query, and a second pass changes nothing', () => {
  const name = fc.constantFrom('password', 'user_pwd', 'accessToken', 'client-secret', 'API_KEY', 'otp')
  const check = fc.property(name, fc.string({ unit: 'binary' }), fc.string(), (key, before, after) => {
    const secret = `${before}MARK${after}`
    const texts = [
      JSON.stringify({ a: 1, [key]: secret, b: 2 }),
      `/x?${new URLSearchParams({ [key]: secret, b: '2' })}`,
    ]
    for (const masked of texts.map(redact)) {
      expect(masked).toMatch(/^(\{"a":1,"[\w-]+":"\*\*\*","b":2\}|\/x\?[\w-]+=\*\*\*&b=2)$/)
      expect(redact(masked)).toBe(masked)
    }
  })
  fc.assert(check, { seed: 1, numRuns: 500 })
})

// A quadratic rule would take many minutes on these, and so run into the time limit.
test.each(['token', 'token="\\', '//a:', '/', 'reset/', 'eyJ-', 'bearer ', 'pin:1', 'pwd=[', 'token: ', 'reset-'])(
  'gets through a megabyte of %s',
  (unit) => {
    expect(redact(`${unit.repeat(1e6 / unit.length)}\n"'] ?otp=MARK`)).not.toContain('MARK')
  },
)

test('private routes match whole words, in any case, encoded or not', () => {
  const matches = (url: string) => isPrivate(url, ['', '/honest/report', '/举报', '/api/compliance/'])
  expect(
    ['/#/honest/report', '/#/Honest/Report?x=1', '/honest/report/2', encodeURI('/举报'), '/api/compliance/x'].filter(
      matches,
    ),
  ).toHaveLength(5)
  expect(['/#/honest/reportChannel', '/#/honest', '/'].filter(matches)).toEqual([])
})
