import { afterEach, expect, test, vi } from 'vitest'
import { hrefOf } from '../routing/visit.js'
import { applyLanguage } from './language.js'

afterEach(() => vi.restoreAllMocks())

test.each([
  ['/en/#/culture', 'en', '/en/#/control'],
  ['/#/engineer', 'zh-CN', '/#/control'],
  ['/?from=en#/en/', 'zh-CN', '/?from=en#/control'],
  ['/entry/', 'zh-CN', '/#/control'],
])('%s is %s', (address, language, link) => {
  history.replaceState(null, '', address)
  applyLanguage()
  expect([localStorage.getItem('_lang'), document.documentElement.lang]).toEqual([language, language])
  expect(hrefOf('/control')).toBe(link)
})

test('works with storage blocked', () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'SecurityError')
  })
  history.replaceState(null, '', '/en/')
  applyLanguage()
  expect(document.documentElement.lang).toBe('en')
})
