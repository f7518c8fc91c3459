/** What the Releases screen and `watchpost release check` both say. */
import { RELEASE_SESSIONS_MIN } from './releaseOutcome.js'
import type { ReleaseComparison } from './reports/releases.js'
import type { Labels } from './reports/dimensions.js'
import { ISSUE_WORDS } from './issueText.js'

const en = {
  unknown: (version: string): string => `Nothing has come from version ${version}`,
  alone: (version: string): string => `No version before ${version} was seen, so there is none to compare it with`,
  idle: (version: string): string => `${version} had no sessions in this period`,
  tooFew: (current: string, previous: string, needed = RELEASE_SESSIONS_MIN): string =>
    `Too few sessions to compare ${current} with ${previous}: each needs ${needed}`,
  worse: (current: string, previous: string): string => `${current} fails more often than ${previous}`,
  better: (current: string, previous: string): string => `${current} fails less often than ${previous}`,
  unclear: (current: string, previous: string): string =>
    `No clear difference in failures between ${current} and ${previous}`,
  mixed: (current: string, previous: string, kinds: string[]): string =>
    `Worse in ${current} than in ${previous}: ${kinds.join(', ')}`,
  anyFailure: 'Any failure',
}

const zh: typeof en = {
  unknown: (version) => `没有收到版本 ${version} 的数据`,
  alone: (version) => `没有早于 ${version} 的版本可供对比`,
  idle: (version) => `${version} 在这段时间没有会话`,
  tooFew: (current, previous, needed = RELEASE_SESSIONS_MIN) =>
    `会话太少，无法对比 ${current} 和 ${previous}：每个版本至少需要 ${needed} 个会话`,
  worse: (current, previous) => `${current} 比 ${previous} 更容易出错`,
  better: (current, previous) => `${current} 比 ${previous} 更少出错`,
  unclear: (current, previous) => `${current} 与 ${previous} 的故障率没有明显差别`,
  mixed: (current, previous, kinds) => `与 ${previous} 相比，${current} 变差的有：${kinds.join('、')}`,
  anyFailure: '任一故障',
}

export const RELEASE_WORDS = { en, zh }

/** The outcome in one sentence. `asked` holds the versions that were named, which may never have been seen. */
export function releaseHeadline(
  { current, previous, outcome: { verdict, worse } }: ReleaseComparison,
  asked: { release?: string; against?: string },
  language: keyof Labels,
): string {
  const words = RELEASE_WORDS[language]
  const [now, before] = [current?.version ?? asked.release ?? '', previous?.version ?? '']
  const names: Record<string, string> = ISSUE_WORDS[language].kinds
  switch (verdict) {
    case 'unknown':
      return words.unknown(now)
    case 'idle':
      return words.idle(current?.sessions ? before : now)
    case 'alone':
      return asked.against ? words.unknown(asked.against) : words.alone(now)
    case 'mixed':
      return words.mixed(
        now,
        before,
        worse.map((name) => names[name] ?? name),
      )
    case 'tooFew':
    case 'worse':
    case 'better':
    case 'unclear':
      return words[verdict](now, before)
  }
}
