import { LRUCache } from 'lru-cache'
import { SESSION_IDLE_MS } from '../../../protocol/clients.js'
import { ID_MAX, SECOND_MS } from '../../../protocol/limits.js'
import { PAGE_VIEW_POINT } from '../../../protocol/points.js'
import { pagePathOf } from '../../records/addresses.js'
import type { Store } from '../../platform/storage/store.js'
import { IN_RANGE } from '../../query/range.js'
import { unwrap, type Raw } from './layers.js'

/** A page that sends point 271 by hand does so within this of the tracker's own event for the same view. */
const SAME_VIEW_MS = 5 * SECOND_MS
const VISITORS_REMEMBERED = 100_000
/** Each waits its turn among the reports, holding its upload. Past this, a session is split rather than memory grown. */
const LOOK_UPS_MAX = 50

/** Where a visitor was at their latest record. */
interface Place {
  sessionId: string
  pageKey: string
  /** The page that `pageKey` is a view of, and when that view was reported. Null if it has not been yet. */
  url: string
  viewedAt: number | null
  lastTime: number
}

/** A translated record, with the id and time that it has been given. */
export type Stamped = Raw & { id: string; happenTime: number }

const isView = (record: Raw): boolean => unwrap(record.countsAs ?? record.pointId, 0) === String(PAGE_VIEW_POINT)

function nextPlace(last: Place | undefined, record: Stamped): Place {
  const { id, happenTime: time, completeUrl } = record
  const url = typeof completeUrl === 'string' ? completeUrl : ''
  const given = (field: string): string => (typeof record[field] === 'string' ? record[field] : '')
  const current = last && Math.abs(time - last.lastTime) <= SESSION_IDLE_MS ? last : undefined
  const place = {
    ...(current ?? { sessionId: id, pageKey: id, url, viewedAt: null }),
    lastTime: Math.max(time, current?.lastTime ?? 0),
  }
  if (given('pageKey')) Object.assign(place, { pageKey: given('pageKey'), url })
  if (isView(record)) {
    // Only the tracker's own event has the hash in its address, so a view sent by hand is matched on the path alone.
    const [here, there] = [url, place.url].map((address) =>
      pagePathOf(record.countsAs ? address : address.split('#')[0]!, []),
    )
    const isSame = place.viewedAt === null || (here === there && Math.abs(time - place.viewedAt) <= SAME_VIEW_MS)
    Object.assign(place, { pageKey: isSame ? place.pageKey : id, url, viewedAt: time })
  }
  return { ...place, sessionId: given('sessionId') || place.sessionId }
}

/**
 * Gives the function that fills in session and page key, by which all our screens join records. Their agent
 * sends no session, their tracker no page key, and each follows from the same visitor's records before.
 */
export function trackVisits(store: Store): (project: string, records: Stamped[]) => Promise<void> {
  const remembered = new LRUCache<string, Place>({ max: VISITORS_REMEMBERED })
  let lookUps = 0

  function storedPlaces(
    project: string,
    visitors: string[],
    times: number[],
  ): Promise<(Place & { visitor: string })[]> {
    return store.rows(
      `SELECT visitor, argMax(session, time) AS sessionId, argMax(page_key, time) AS pageKey, argMax(address, time) AS url,
              maxOrNullIf(time, name = '${PAGE_VIEW_POINT}') AS viewedAt, max(time) AS lastTime
       FROM (SELECT visitor, session, page_key, url AS address, time, name FROM records
             WHERE ${IN_RANGE} AND visitor IN {visitors:Array(String)})
       GROUP BY visitor`,
      { project, visitors, from: Math.min(...times) - SESSION_IDLE_MS, to: Math.max(...times) + SESSION_IDLE_MS },
    )
  }

  return async (project, records) => {
    const visitorOf = ({ customerKey }: Raw): string =>
      typeof customerKey === 'string' ? customerKey.slice(0, ID_MAX) : ''
    // Another collector may have had this visitor's last upload.
    const unknown = [...new Set(records.map(visitorOf))].filter(
      (key) => store.shared || !remembered.has(`${project} ${key}`),
    )
    if (unknown.length && lookUps < LOOK_UPS_MAX) {
      const times = records.map(({ happenTime }) => happenTime)
      lookUps++
      // Their clients never resend, so a failed look-up must not cost the upload.
      const places = await storedPlaces(project, unknown, times).catch(() => [])
      lookUps--
      for (const { visitor, ...place } of places) remembered.set(`${project} ${visitor}`, place)
    }
    for (const record of records) {
      const key = `${project} ${visitorOf(record)}`
      const place = nextPlace(remembered.get(key), record)
      remembered.set(key, place)
      Object.assign(record, { sessionId: place.sessionId, pageKey: place.pageKey })
    }
  }
}
