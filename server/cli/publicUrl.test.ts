import fc from 'fast-check'
import { expect, test } from 'vitest'
import { basePathOf } from '../platform/http/links.js'
import { checkSiteFits, servableUrl } from './publicUrl.js'

test.each([
  ['https://Example.com:443/', 'https://Example.com:443'],
  [' https://example.com/Watchpost// ', 'https://example.com/Watchpost'],
  ['ｈｔｔｐｓ：／／example.com／ｗｐ', 'https://example.com/wp'],
  ['https://example.com//tools/./old/../watch post', 'https://example.com/tools/watch%20post'],
  ['https://example.com/监控', 'https://example.com/%E7%9B%91%E6%8E%A7'],
  ['https://example.com/%e7%9b%91%e6%8e%a7/%7Eops', 'https://example.com/%E7%9B%91%E6%8E%A7/~ops'],
])('%s is read as %s', (typed, address) => {
  expect(servableUrl(typed)).toBe(address)
})

test.each([
  ['/a;b', '";"'],
  ['/a"b', '"\\""'],
  ["/a'b", `"'"`],
  ['/<b>', '"<"'],
  ['/a%2Fb', '"/"'],
  ['/100%', '"%"'],
  ['/:id', '":"'],
  ['/wp?x=1', '"?"'],
  ['/#/wp', '"#"'],
])('the path %s is refused, naming %s', (path, named) => {
  expect(() => servableUrl(`https://example.com${path}`)).toThrow(named)
})

test('a path that is accepted is safe in a page and a cookie, and reads the same again', () => {
  const unit = fc.constantFrom(...'aZ9/./\\ ~@+监"<;$%', '%2e', '%2F', '%0A', '%e7', '%25')
  const holds = (path: string) => {
    let publicUrl: string
    try {
      publicUrl = servableUrl(`https://example.com/${path}`)
    } catch (error) {
      return expect((error as Error).message).toContain('cannot hold')
    }
    expect(basePathOf({ publicUrl })).toMatch(/^(\/[\w.~@+%-]+)*$/)
    expect(servableUrl(publicUrl)).toBe(publicUrl)
  }
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 6 }), (path) => void holds(path)),
    { seed: 1, numRuns: 2000 },
  )
})

test('only the site under /admin is refused', () => {
  expect(() => checkSiteFits({ site: true, publicUrl: 'https://example.com/admin' })).toThrow('--no-site')
  expect(() => checkSiteFits({ site: false, publicUrl: 'https://example.com/admin' })).not.toThrow()
  expect(() => checkSiteFits({ site: true, publicUrl: 'https://example.com/admin/watch' })).not.toThrow()
})
