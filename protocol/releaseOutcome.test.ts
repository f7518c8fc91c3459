import { expect, test } from 'vitest'
import { outcomeOf } from './releaseOutcome.js'

const release = (sessions: number): any => ({ sessions })
const judge = (current: any, previous: any, verdicts = {}, vitalVerdicts = {}) =>
  outcomeOf({ current, previous, verdicts: { any: 'unclear', ...verdicts } as any, vitalVerdicts })

test('nothing worse counts only from 30 sessions in each version', () => {
  expect(judge(release(30), release(30)).verdict).toBe('unclear')
  expect(judge(release(30), release(30), { any: 'better' }).verdict).toBe('better')
  expect(judge(release(29), release(30)).verdict).toBe('tooFew')
  expect(judge(release(30), release(29), { any: 'better' }).verdict).toBe('tooFew')
  expect(judge(release(5), release(30), { any: 'worse' }).verdict).toBe('worse')
})

test('one kind of failure, or one vital, makes a version worse in part', () => {
  expect(judge(release(50), release(50), { any: 'better', js: 'worse' })).toEqual({ verdict: 'mixed', worse: ['js'] })
  expect(judge(release(50), release(50), {}, { LCP: 'worse', INP: 'better' })).toEqual({
    verdict: 'mixed',
    worse: ['LCP'],
  })
  expect(judge(release(50), release(50), {}, { LCP: 'unclear', INP: 'better' }).verdict).toBe('unclear')
})

test('without two versions that had sessions there is no comparison', () => {
  expect(judge(null, null).verdict).toBe('unknown')
  expect(judge(release(50), null).verdict).toBe('alone')
  expect(judge(release(0), null).verdict).toBe('idle')
  expect(judge(release(50), release(0)).verdict).toBe('idle')
})
