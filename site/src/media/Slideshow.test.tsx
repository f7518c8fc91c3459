import { act, cleanup, fireEvent, render, screen } from '@testing-library/react'
import i18next from 'i18next'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { startI18n } from '../i18n/packs.js'
import { Slideshow } from './Slideshow.js'

startI18n()
i18next.addResourceBundle('zh-CN', 'common', {
  banner: { label: 'b', show: 'show {{title}}', pause: 'pause', resume: 'resume' },
})

function show(titles: string, reducedMotion = false) {
  vi.stubGlobal('matchMedia', () => ({ matches: reducedMotion }))
  render(<Slideshow banners={[...titles].map((title) => ({ title, subtitle: '', picInfo: '/a.svg' }))} />)
}

function titleAfter(ms: number) {
  act(() => vi.advanceTimersByTime(ms))
  return document.querySelector('.slide:not([inert]) h2').textContent
}

beforeEach(() => vi.useFakeTimers())
afterEach(() => {
  cleanup()
  vi.useRealTimers()
})

test('turns every 5000 ms, and goes round', () => {
  show('ABC')
  expect([4999, 1, 5000, 5000].map(titleAfter)).toEqual(['A', 'B', 'C', 'A'])
})

test('a chosen slide gets its full time, and pausing holds it', () => {
  show('ABC')
  titleAfter(4000)
  fireEvent.click(screen.getByLabelText('show C'))
  expect(titleAfter(4999)).toBe('C')
  fireEvent.click(screen.getByLabelText('pause'))
  expect(titleAfter(5000)).toBe('C')
})

test('starts paused for a visitor who asks for less motion', () => {
  show('AB', true)
  expect(titleAfter(5000)).toBe('A')
  fireEvent.click(screen.getByLabelText('resume'))
  expect(titleAfter(5000)).toBe('B')
})

test('one banner is a still picture, with no controls', () => {
  show('A')
  expect([vi.getTimerCount(), screen.queryAllByRole('button')]).toEqual([0, []])
})
