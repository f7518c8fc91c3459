import { createHash } from 'node:crypto'
import { z } from 'zod'
import { changesBetween, type FlatFields } from '../../../protocol/changes.js'
import { TRACKED_MAX, XPATH_MAX, type NewTrackedElement, type TrackedElement } from '../../../protocol/heatmaps.js'
import { URL_MAX } from '../../../protocol/limits.js'
import { oneSpelling } from '../../../protocol/pageSpelling.js'
import type { Services } from '../host.js'
import { editDocument, takeDocument } from '../../platform/http/edits.js'
import { HttpError, existing } from '../../platform/http/failures.js'
import { label } from '../../platform/http/typed.js'
import { cachedByProject } from './cachedByProject.js'
import { pointDocuments, retiredPoints, trackedPoints } from './points.js'

const FORMER_PATHS_MAX = 5

export const xPathText = z.string().trim().max(XPATH_MAX).startsWith('/', 'must be an XPath, beginning with /')
export const pageText = z.string().trim().min(1, 'must not be empty').max(URL_MAX)
/** A page as reports name it, from a link that may be older than its spelling. */
export const knownPage = pageText.transform(oneSpelling)
export const eventType = z.enum(['click', 'exposure']).default('click')
export const elementChange = z.object({ name: label.optional(), xPath: xPathText.optional() })

export interface Registry {
  list(project: string): Promise<TrackedElement[]>
  /** All or none. Throws a 409 if one is tracked already. */
  add(project: string, elements: NewTrackedElement[], actor: string): Promise<TrackedElement[]>
  change(
    project: string,
    id: string,
    change: z.output<typeof elementChange>,
    actor: string,
    was: FlatFields,
  ): Promise<TrackedElement>
  remove(project: string, id: string, actor: string): Promise<void>
}

/** The same element gets the same id, so a funnel that names it survives its being deleted and tracked again. */
function idOf({ eventType, path = '', xPath }: NewTrackedElement): string {
  return `el_${createHash('sha256')
    .update(`${eventType} ${oneSpelling(path)} ${xPath}`)
    .digest('hex')
    .slice(0, 10)}`
}

function refuseRepeat(point: TrackedElement, others: TrackedElement[]): void {
  const same = others.find((other) => other.pointId === point.pointId || idOf(other) === idOf(point))
  if (!same) return
  const params = { reason: 'alreadyTracked', name: same.name } as const
  throw new HttpError(409, 'exists', `This element is already tracked as "${same.name}".`, { params })
}

const fieldsOf = ({ name, xPath, eventType, path }: TrackedElement): object => ({ name, xPath, eventType, path })

/** The paths before `xPath`, latest first. */
function formerPaths(xPath: string, earlier?: TrackedElement): string[] {
  const paths = earlier ? [earlier.xPath, ...earlier.formerXPaths] : []
  return paths.filter((former) => former !== xPath).slice(0, FORMER_PATHS_MAX)
}

export function openRegistry({ store, clock, audit }: Services): Registry {
  const all = cachedByProject(clock, (project) => trackedPoints(store, project))
  const find = (id: string) => existing(`tracked element "${id}"`)

  return {
    list: (project) => all(project).get(),
    async add(project, elements, createdBy) {
      const retired = new Map(await retiredPoints(store, project).entries())
      const added = elements.map((element): TrackedElement => {
        const pointId = idOf(element)
        const formerXPaths = formerPaths(element.xPath, retired.get(pointId))
        return { pointId, ...element, formerXPaths, createdAt: clock.now(), createdBy }
      })
      await pointDocuments(store, project).updateAll((known) => {
        if (known.size + added.length > TRACKED_MAX) {
          const params = { reason: 'limitReached', max: TRACKED_MAX } as const
          throw new HttpError(400, 'too-many', `A project may track ${TRACKED_MAX} elements.`, { params })
        }
        added.forEach((point, i) => refuseRepeat(point, [...known.values(), ...added.slice(0, i)]))
        return added.map((point) => [point.pointId, point])
      })
      all(project).forget()
      for (const point of added) {
        const changes = changesBetween({}, fieldsOf(point))
        await audit.add(createdBy, 'element.track', { project, subject: point.name, changes })
      }
      return added
    },
    async change(project, id, change, actor, was) {
      const documents = pointDocuments(store, project)
      const { value, changes } = await editDocument(documents, id, {
        was,
        fieldsOf,
        read: find(id),
        async apply(old) {
          const { name = old.name, xPath = old.xPath } = change
          const point = { ...old, name, xPath, formerXPaths: formerPaths(xPath, old) }
          refuseRepeat(
            point,
            (await documents.list()).filter(({ pointId }) => pointId !== id),
          )
          return point
        },
      })
      all(project).forget()
      await audit.add(actor, 'element.change', { project, subject: value.name, changes })
      return value
    },
    async remove(project, id, actor) {
      const documents = pointDocuments(store, project)
      // The copy comes first, so that no failure in between leaves a funnel without the element.
      await retiredPoints(store, project).put(id, find(id)(await documents.get(id)))
      const point = await takeDocument(documents, id, find(id))
      all(project).forget()
      await audit.add(actor, 'element.remove', {
        project,
        subject: point.name,
        changes: changesBetween(fieldsOf(point), {}),
      })
    },
  }
}
