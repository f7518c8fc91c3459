import { expect, test, vi } from 'vitest'
import { parseHash } from '../routing/visit.js'
import { reportMenuClick, reportVisit } from './report.js'

test('without a tracker, reporting only warns', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  reportVisit({ id: 0, ...parseHash('#/culture') }, '企业文化')
  reportMenuClick('校园招聘')
  expect(warn.mock.calls).toEqual(Array(2).fill([expect.stringContaining('tracker')]))
})
