import fc from 'fast-check'
import { expect, test } from 'vitest'
import { endpointOf, pagePathOf, simpleUrlOf } from './addresses.js'

const SITE = 'https://shop.example.com'

test.each([
  ['', '/'],
  ['/merchant/1234?tab=2', '/merchant/:id'],
  ['/help-100-customers', '/help-100-customers'],
  ['/v2/internationalization', '/v2/internationalization'],
  ['/order/550e8400-e29b-41d4-a716-446655440000/pay', '/order/:id/pay'],
  ['/doc/507f1f77bcf86cd799439011', '/doc/:id'],
  ['/page#section', '/page'],
  ['/en/?a=1#/news/12?b=2', '/en/#/news/:id'],
  ['/#!/cart', '/#/cart'],
  ['/#/', '/'],
  ['/%E5%85%B3%E4%BA%8E', '/关于'],
  ['/100%', '/100%'],
  ['/blog/hello-world', '/blog/:slug'],
  ['/blog/', '/blog'],
  ['/blog/hello/', '/blog/:slug'],
  ['/blog/index.html', '/blog'],
  ['/index.htm#/cart/', '/#/cart'],
  ['//a///b//', '/a/b'],
  ['/help#/news/', '/help#/news'],
  ['/en//index.html#/news/', '/en/#/news'],
  ['/en/index.html#/', '/en'],
  ['/app.html#/news', '/app.html#/news'],
  ['/order/7;jsessionid=AB12', '/order/:id'],
  ['/%e5%85%b3%e4%ba%8e/', '/关于'],
  ['/a%2fb', '/a%2Fb'],
  ['/%b4%ba', '/%B4%BA'],
  ['/Pricing', '/Pricing'],
  ['/reindex.html', '/reindex.html'],
  ['/#/blog/hello', '/#/blog/:slug'],
  ['/docs/a/b', '/docs/*'],
])('%s is the page %s', (path, page) => {
  expect(pagePathOf(SITE + path, ['/blog/:slug', '/docs/*'])).toBe(page)
})

test('a rule matches a page however either is spelled', () => {
  expect(pagePathOf(`${SITE}/tag/tea`, ['/tag/:name/'])).toBe('/tag/:name')
  expect(pagePathOf(`${SITE}/en#/tag/tea/`, ['/en/#/tag/:name'])).toBe('/en/#/tag/:name')
  expect(pagePathOf(`${SITE}/en/#/tag/tea`, ['/:language#/tag/:name'])).toBe('/:language#/tag/:name')
})

test('an endpoint names its host only when that is not the page’s', () => {
  expect(endpointOf(`${SITE}/api/orders/7?x=1`, `${SITE}/cart`, [])).toBe('/api/orders/:id')
  expect(endpointOf('https://pay.example.com/v1/7', `${SITE}/cart`, [])).toBe('pay.example.com/v1/:id')
})

test('any text gives a page, and a simple address without a query', () => {
  const piece = fc.oneof(fc.string(), fc.constantFrom(SITE, '/', '#/', '?', '#', '%', '\n'))
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      expect(pagePathOf(pieces.join(''), [])).not.toBe('')
      expect(simpleUrlOf(pieces.join(''))).not.toContain('?')
    }),
    { seed: 1 },
  )
})
