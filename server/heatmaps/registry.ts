import { createHash } from 'node:crypto'
import { z } from 'zod'
import { TRACKED_MAX, XPATH_MAX, type NewTrackedElement, type TrackedElement } from '../../protocol/heatmaps.js'
import { URL_MAX } from '../../protocol/limits.js'
import type { Services } from '../feature.js'
import { HttpError, notFound } from '../http/failures.js'
import { label } from '../http/typed.js'
import { createLock } from '../storage/pool.js'
import { cachedByProject } from './cachedByProject.js'
import { pointDocuments } from './points.js'

const FORMER_PATHS_MAX = 5

export const xPathText = z.string().trim().max(XPATH_MAX).startsWith('/', 'must be an XPath, beginning with /')
export const pageText = z.string().trim().min(1, 'must not be empty').max(URL_MAX)
export const eventType = z.enum(['click', 'exposure']).default('click')
export const elementChange = z.object({ name: label.optional(), xPath: xPathText.optional() })

export interface Registry {
  list(project: string): Promise<TrackedElement[]>
  /** All or none. Throws a 409 if one is tracked already. */
  add(project: string, elements: NewTrackedElement[], actor: string): Promise<TrackedElement[]>
  change(project: string, id: string, change: z.output<typeof elementChange>, actor: string): Promise<TrackedElement>
  remove(project: string, id: string, actor: string): Promise<void>
}

/** The same element gets the same id, so a funnel that names it survives its being deleted and tracked again. */
function idOf({ eventType, path = '', xPath }: NewTrackedElement): string {
  return `el_${createHash('sha256').update(`${eventType} ${path} ${xPath}`).digest('hex').slice(0, 10)}`
}

function refuseRepeat(point: TrackedElement, others: TrackedElement[]): void {
  const same = others.find((other) => other.pointId === point.pointId || idOf(other) === idOf(point))
  if (same) throw new HttpError(409, 'exists', `This element is already tracked as "${same.name}".`)
}

function newPoint(element: NewTrackedElement, createdBy: string, createdAt: number): TrackedElement {
  return { pointId: idOf(element), ...element, formerXPaths: [], createdAt, createdBy }
}

export function openRegistry({ store, clock, audit }: Services): Registry {
  const lock = createLock()
  const all = cachedByProject(clock, (project) => pointDocuments(store, project).list())

  async function require(project: string, id: string): Promise<TrackedElement> {
    const point = await pointDocuments(store, project).get(id)
    if (!point) throw notFound(`tracked element "${id}"`)
    return point
  }

  return {
    list: (project) => all(project).get(),
    add: (project, elements, actor) =>
      lock(async () => {
        const known = await all(project).get(0)
        if (known.length + elements.length > TRACKED_MAX) {
          throw new HttpError(400, 'too-many', `A project may track ${TRACKED_MAX} elements.`)
        }
        const added = elements.map((element) => newPoint(element, actor, clock.now()))
        added.forEach((point, i) => refuseRepeat(point, [...known, ...added.slice(0, i)]))
        await pointDocuments(store, project).putMany(added.map((point) => [point.pointId, point]))
        all(project).forget()
        await audit.add(actor, 'element.track', { project, subject: added.map(({ name }) => name).join(', ') })
        return added
      }),
    change: (project, id, change, actor) =>
      lock(async () => {
        const old = await require(project, id)
        const { name = old.name, xPath = old.xPath } = change
        const formerXPaths = [old.xPath, ...old.formerXPaths].filter((former) => former !== xPath)
        const point = { ...old, name, xPath, formerXPaths: formerXPaths.slice(0, FORMER_PATHS_MAX) }
        const others = (await all(project).get(0)).filter(({ pointId }) => pointId !== id)
        refuseRepeat(point, others)
        await pointDocuments(store, project).put(id, point)
        all(project).forget()
        await audit.add(actor, 'element.change', { project, subject: name })
        return point
      }),
    async remove(project, id, actor) {
      const { name } = await require(project, id)
      await pointDocuments(store, project).remove(id)
      all(project).forget()
      await audit.add(actor, 'element.remove', { project, subject: name })
    },
  }
}
