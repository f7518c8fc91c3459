import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query'
import { SECOND_MS } from '../../../protocol/limits.js'
import type { RecordsPage, StoredRecord } from '../../../protocol/records.js'
import { api, useScope } from '../../kit/index.js'

const PAGE_SIZE = 100
const LIVE_REFRESH_MS = 3 * SECOND_MS
/** A search for rare text reads the whole range each time. */
const SEARCH_REFRESH_MS = 15 * SECOND_MS

/** The scope's records, newest first. While `live` the list refreshes itself. */
export function useRecordPages(search: Record<string, string>, live: boolean): UseInfiniteQueryResult<StoredRecord[]> {
  const { projectId, range, tz, filters, bots, query } = useScope()
  const path = `/projects/${projectId}/records`
  return useInfiniteQuery({
    queryKey: [path, 'pages', { range, tz, filters, bots, search }],
    queryFn: ({ pageParam, signal }) =>
      api.get<RecordsPage>(path, { ...query(), bots, ...search, limit: PAGE_SIZE, cursor: pageParam }, signal),
    initialPageParam: '',
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ records }) => records),
    placeholderData: (previous) => previous,
    refetchInterval: live && (search.q ? SEARCH_REFRESH_MS : LIVE_REFRESH_MS),
    refetchOnWindowFocus: live,
    // Coming back to a long list would otherwise fetch each of its pages again.
    gcTime: 0,
  })
}
