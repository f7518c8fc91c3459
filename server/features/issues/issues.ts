import { LRUCache } from 'lru-cache'
import type { Clock } from '../../platform/clock.js'
import { openSourceMaps, type SourceMaps } from '../sourcemaps/maps.js'
import { createLock } from '../../platform/storage/pool.js'
import type { Store } from '../../platform/storage/store.js'
import { catalogStamp, loadCatalog, type Catalog } from './catalog.js'
import { discover, type Workspace } from './discover.js'
import { reopenRegressions } from './regressions.js'
import { openSymbolicator } from './symbolicate.js'

const CATALOGS_KEPT = 20

export interface Issues {
  maps: SourceMaps
  /** A project's issues, up to date with its maps and with the failures from `from` on. */
  current(project: string, from: number): Promise<Workspace>
  /** The same, with no other work of this process on that project's issues until `task` ends. */
  change<Result>(project: string, from: number, task: (space: Workspace) => Promise<Result>): Promise<Result>
}

/** Issues are worked out when they are asked for, so ingest does nothing for them beyond the fingerprint. */
export function openIssues(store: Store, clock: Clock): Issues {
  const maps = openSourceMaps(store, clock)
  const locks = new Map<string, ReturnType<typeof createLock>>()
  const catalogs = new LRUCache<string, { stamp: string; catalog: Catalog }>({ max: CATALOGS_KEPT })

  async function catalogOf(project: string): Promise<Catalog> {
    const stamp = await catalogStamp(store, project)
    const kept = catalogs.get(project)
    const catalog = kept?.stamp === stamp ? kept.catalog : await loadCatalog(store, project)
    catalogs.set(project, { stamp, catalog })
    return catalog
  }

  const change: Issues['change'] = (project, from, task) => {
    const lock = locks.get(project) ?? createLock()
    locks.set(project, lock)
    return lock(async () => {
      const [catalog, symbolicator] = await Promise.all([catalogOf(project), openSymbolicator(maps, project)])
      const space = { store, project, catalog, symbolicator, now: clock.now() }
      await reopenRegressions(space, await discover(space, from))
      return task(space)
    })
  }

  return { maps, change, current: (project, from) => change(project, from, async (space) => space) }
}
