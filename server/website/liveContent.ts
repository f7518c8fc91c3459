import { SECOND_MS } from '../../protocol/limits.js'
import type { Services } from '../features/host.js'
import { cached } from '../platform/storage/cached.js'
import { createLock } from '../platform/storage/pool.js'
import { contentReader, type Content } from './files/folder.js'
import { describeProblem } from './files/problems.js'

const RECHECK_MS = SECOND_MS
const LOGGED_PROBLEMS_MAX = 20

export type LiveContent = () => Promise<Content>

/** The content as it is on disk. The folder is looked at when asked for, since file watchers miss edits on network disks. */
export function liveContent({ clock, settings, log }: Services): LiveContent {
  const read = contentReader(settings.contentFolder, clock)
  const oneAtATime = createLock()
  let reported = new Set<string>()

  const latest = cached(clock, () =>
    oneAtATime(async () => {
      const content = await read()
      const problems = content.problems.map((problem) => describeProblem(problem))
      const fresh = problems.filter((problem) => !reported.has(problem))
      reported = new Set(problems)
      const more = fresh.splice(LOGGED_PROBLEMS_MAX).length
      if (more) fresh.push(`and ${more} more, which "npx watchpost check-content" lists`)
      if (fresh.length) log([`The site's content in ${settings.contentFolder} needs attention:`, ...fresh].join('\n  '))
      return content
    }),
  )
  return async () => {
    const content = await latest.get(RECHECK_MS)
    return clock.now() < content.dayEndsAt ? content : latest.get(0)
  }
}
