import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { articleIdOf } from '../pages/ArticlePage.js'
import { scrollToElement } from './scroll.js'
import { parseHash } from './visit.js'

test.each([
  ['', '/'],
  ['#/', '/'],
  ['#/honest/list/', '/honest/list'],
  ['#culture', '/culture'],
  ['#/search?key=a?b', '/search'],
  ['#/honest/lists', undefined],
])('%s is the route %s', (hash, path) => {
  expect(parseHash(hash).route?.path).toBe(path)
})

test('an id comes back from the query or the last segment', () => {
  const ids = fc.string({ unit: 'grapheme', minLength: 1 }).filter((id) => id === id.trim())
  const property = fc.property(ids, (id) => {
    expect(articleIdOf(parseHash(`#/details?${new URLSearchParams({ id })}`))).toBe(id)
    expect(articleIdOf(parseHash(`#/news/2026/${encodeURIComponent(id)}`))).toBe(id)
  })
  fc.assert(property, { seed: 1 })
  expect(articleIdOf(parseHash('#/news/100%'))).toBe('100%')
})

test('scrolling to an element leaves 60 px when there is no header', () => {
  const scrollTo = vi.spyOn(window, 'scrollTo').mockImplementation(() => {})
  scrollToElement({ getBoundingClientRect: () => ({ top: 500 }) } as Element)
  expect(scrollTo).toHaveBeenCalledWith({ top: 440 })
})
