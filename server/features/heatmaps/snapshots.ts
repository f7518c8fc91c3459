import { promisify } from 'node:util'
import { gunzip, gzip } from 'node:zlib'
import { z } from 'zod'
import type { Project } from '../../../protocol/admin.js'
import type { Change, FlatFields } from '../../../protocol/changes.js'
import {
  SNAPSHOT_BYTES_PER_PROJECT,
  SNAPSHOT_FRESH_MS,
  SNAPSHOT_MAX_SIZE,
  SNAPSHOT_PINNED_MS,
  SNAPSHOT_RELEASE_MS,
  SNAPSHOTS_PER_PROJECT,
  widthClassOf,
  type Backdrop,
  type HeatmapSettings,
  type SnapshotNode,
  type WidthClass,
} from '../../../protocol/heatmaps.js'
import { ID_MAX, LABEL_MAX, URL_MAX } from '../../../protocol/limits.js'
import { oneSpelling } from '../../../protocol/pageSpelling.js'
import { isPrivate } from '../../../protocol/privateRoutes.js'
import { redact } from '../../../protocol/redact.js'
import type { Services } from '../host.js'
import { editDocument } from '../../platform/http/edits.js'
import { HttpError } from '../../platform/http/failures.js'
import { namedPage, pagePathOf, simpleUrlOf } from '../../records/addresses.js'
import type { FileInfo, Files } from '../../platform/storage/files.js'
import type { Store } from '../../platform/storage/store.js'
import { cachedByProject } from './cachedByProject.js'
import { cleanSnapshot } from './cleanSnapshot.js'

export const SNAPSHOT_KIND = 'snapshot'

const short = z
  .string()
  .max(2 * ID_MAX)
  .default('')
const pixels = z.int().min(100).max(8000)
export const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).max(URL_MAX)
export const pageName = z.string().max(LABEL_MAX).optional()
export const snapshotOffer = z.object({
  completeUrl: webAddress,
  pageName,
  width: pixels,
  height: pixels,
  customerKey: short,
  sessionId: short,
  userId: short,
  projectVersion: short,
})
/** `dom` is a `SnapshotNode` as JSON, since it nests deeper than an upload may. */
export const snapshotUpload = snapshotOffer.extend({ dom: z.string() })

type Offer = z.output<typeof snapshotOffer>
type Upload = z.output<typeof snapshotUpload>

/** Visitor, session, user, page and the file's time let erasure find it. */
export interface SnapshotMeta extends Omit<Backdrop, 'dom' | 'time'> {
  visitor: string
  session: string
  userId: string
  version: string
}

function snapshotFiles(store: Store, project: string): Files<SnapshotMeta> {
  return store.files<SnapshotMeta>(SNAPSHOT_KIND, project)
}

/** A page has one snapshot at each width. */
const keyOf = (page: string, width: WidthClass): string => `${width} ${page}`

/** The page under which a browser's records are stored, given its address and its router's name for it. */
export function pageOf(
  project: Project,
  { completeUrl, pageName = '' }: Pick<Offer, 'completeUrl' | 'pageName'>,
): string {
  return namedPage(redact(pageName)) ?? pagePathOf(redact(completeUrl), project.pathRules)
}

/** The newest first. An earlier release kept a snapshot for each spelling of a page. */
function filesOf(files: FileInfo<SnapshotMeta>[], page: string, width: WidthClass): FileInfo<SnapshotMeta>[] {
  return files
    .filter(({ meta }) => widthClassOf(meta.width) === width && oneSpelling(meta.page) === page)
    .sort((a, b) => b.time - a.time)
}

async function storeSnapshot(
  store: Store,
  project: Project,
  upload: Upload,
  { time, pinned }: Pick<Backdrop, 'time' | 'pinned'>,
): Promise<void> {
  const { completeUrl, width, height, customerKey, sessionId, userId, projectVersion, dom } = upload
  if (dom.length > SNAPSHOT_MAX_SIZE) {
    throw new HttpError(413, 'too-large', `A snapshot may be ${SNAPSHOT_MAX_SIZE} characters long.`)
  }
  const page = pageOf(project, upload)
  const sender = { visitor: customerKey, session: sessionId, userId, version: projectVersion }
  await snapshotFiles(store, project.id).put({
    key: keyOf(page, widthClassOf(width)),
    time,
    meta: { page, url: simpleUrlOf(redact(completeUrl)), width, height, pinned, ...sender },
    content: await promisify(gzip)(JSON.stringify(cleanSnapshot(dom))),
  })
}

export interface Snapshots {
  settings(project: string): Promise<HeatmapSettings>
  changeSettings(project: string, settings: HeatmapSettings, was: FlatFields): Promise<Change[]>
  /** Whether a visitor's snapshot of this page would be kept. */
  wants(project: Project, offer: Offer): Promise<boolean>
  save(project: Project, upload: Upload, pinned: boolean): Promise<void>
  backdrop(project: string, page: string, width: WidthClass): Promise<Backdrop | undefined>
  remove(project: string, page: string, width: WidthClass): Promise<void>
}

function isStale({ time, meta }: FileInfo<SnapshotMeta>, offer: Offer, now: number): boolean {
  if (meta.pinned) return now - time >= SNAPSHOT_PINNED_MS
  return now - time >= (meta.version === offer.projectVersion ? SNAPSHOT_FRESH_MS : SNAPSHOT_RELEASE_MS)
}

const orDefault = (stored?: HeatmapSettings): HeatmapSettings => stored ?? { snapshots: true }

export function openSnapshots({ store, clock }: Services): Snapshots {
  const stored = cachedByProject(clock, (project) => snapshotFiles(store, project).list())
  const settingsOf = (project: string) => store.documents<HeatmapSettings>('heatmap-settings', project)
  const settings = cachedByProject(clock, async (project) => orDefault(await settingsOf(project).get('')))

  return {
    settings: (project) => settings(project).get(),
    async changeSettings(project, next, was) {
      const { changes } = await editDocument(settingsOf(project), '', { was, read: orDefault, apply: () => next })
      settings(project).forget()
      return changes
    },
    async wants(project, offer) {
      const isAllowed = project.settings.enabled && (await settings(project.id).get()).snapshots
      if (!isAllowed || isPrivate(offer.completeUrl, project.settings.privateRoutes)) return false
      const files = await stored(project.id).get()
      const [current] = filesOf(files, pageOf(project, offer), widthClassOf(offer.width))
      const otherBytes = files.reduce((sum, file) => sum + (file === current ? 0 : file.size), 0)
      if (otherBytes >= SNAPSHOT_BYTES_PER_PROJECT) return false
      return current ? isStale(current, offer, clock.now()) : files.length < SNAPSHOTS_PER_PROJECT
    },
    async save(project, upload, pinned) {
      if (isPrivate(upload.completeUrl, project.settings.privateRoutes)) {
        throw new HttpError(400, 'private-route', 'This page is on a private route, so no snapshot of it is kept.')
      }
      await storeSnapshot(store, project, upload, { time: clock.now(), pinned })
      stored(project.id).forget()
    },
    async backdrop(project, page, widthClass) {
      const [newest] = filesOf(await stored(project).get(0), page, widthClass)
      const file = newest && (await snapshotFiles(store, project).get(newest.key))
      if (!file) return undefined
      const { url, width, height, pinned } = file.meta
      const dom = JSON.parse((await promisify(gunzip)(file.content)).toString()) as SnapshotNode
      return { page, url, width, height, pinned, time: file.time, dom }
    },
    async remove(project, page, width) {
      const files = filesOf(await stored(project).get(0), page, width)
      await snapshotFiles(store, project).remove(files.map(({ key }) => key))
      stored(project).forget()
    },
  }
}
