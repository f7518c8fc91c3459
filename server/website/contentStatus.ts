import { CONTENT_LISTED_MAX, type ContentStatus } from '../../protocol/contentStatus.js'
import type { Content } from './files/folder.js'
import { shownPlace, shownProblem } from './files/problems.js'

export function contentStatus({ problems, scheduled, timeZone }: Content): ContentStatus {
  const noteCount = problems.filter(({ isNote }) => isNote).length
  return {
    mistakeCount: problems.length - noteCount,
    noteCount,
    problems: problems.slice(0, CONTENT_LISTED_MAX).map(shownProblem),
    scheduledCount: scheduled.length,
    scheduled: scheduled
      .slice(0, CONTENT_LISTED_MAX)
      .map((item) => ({ ...shownPlace(item), date: item.date, title: item.title })),
    timeZone,
  }
}
