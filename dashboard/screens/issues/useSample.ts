import type { UseQueryResult } from '@tanstack/react-query'
import { useState } from 'react'
import { firstSample, type IssueDetail, type IssueEvent } from '../../../protocol/issues.js'
import { SECOND_MS } from '../../../protocol/limits.js'
import { useApi, useUrlParam } from '../../kit/index.js'
import { useIssuePath } from './useTriage.js'

/** A source map, or the steps before a fresh error, may arrive while the event is on screen. */
const REFRESH_MS = 15 * SECOND_MS

export interface ChosenSample {
  id: string
  /** Its path in the API. */
  path: string
  event: UseQueryResult<IssueEvent>
  choose: (id: string | undefined) => void
}

/** The occurrence on screen. It stays put while newer ones arrive. */
export function useSample(issue: IssueDetail): ChosenSample {
  const [chosen, choose] = useUrlParam('event')
  const [first] = useState(firstSample(issue))
  const id = chosen || (issue.samples.some((sample) => sample.id === first) ? first : firstSample(issue))
  const path = `${useIssuePath()(issue.id)}/events/${encodeURIComponent(id)}`
  return { id, path, event: useApi<IssueEvent>(path, {}, { refreshMs: REFRESH_MS }), choose }
}
