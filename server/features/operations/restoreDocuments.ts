/**
 * Which of a backup's documents a store takes. They keep their versions, which are times, so the later of two is known
 * whichever store wrote it, and a change made during the restore wins.
 */
import { BUILT_IN_NAMES } from '../../../protocol/admin.js'
import { MINUTE_MS } from '../../../protocol/limits.js'
import { HttpError } from '../../platform/http/failures.js'
import { PRESENCE_KIND } from '../../platform/storage/documents.js'
import type { Store } from '../../platform/storage/store.js'
import { REMOVED_KIND } from '../admin/leftovers.js'
import { TOKEN_USE_KIND } from '../admin/tokenUse.js'
import type { SkipReason } from './backupFormat.js'
import { NOTE_KIND, type History } from './restoreHistory.js'
import { fieldsOf, type Row, type Skip } from './restoreRows.js'

interface Document {
  kind: string
  project: string
  key: string
  version: number
  /** Empty for a removal. */
  body: string
}

interface Offer extends Document {
  row: Row
  /** Its version says when it was last restored, and not when it was written. */
  isRestamped: boolean
}

/** `replace` takes it though the store's has a higher version, and `leave` is for what makes no difference. */
type Verdict = 'take' | 'replace' | 'leave' | SkipReason

/** Each key stands for a secret that is never issued twice, so its removal is final, whatever the versions say. */
const CREDENTIALS = ['token', 'session', 'invitation', 'board-link']
/** Their keys are names, which something unrelated may have later or elsewhere. `createdAt` tells the two apart. */
const NAMED = ['account', 'project']
/** Their `name` is safe to show. Other kinds may hold secrets or what people reported. */
const SHOWN = ['token', 'board', 'funnel', 'segment', 'alert-rule', 'alert-target']
const VERSIONS_PER_MS = 1000

const placeOf = ({ kind, project, key }: Pick<Document, 'kind' | 'project' | 'key'>): string =>
  JSON.stringify([kind, project, key])
const createdAt = ({ body }: Document): number => Number(fieldsOf(body).createdAt)
const isKey = ({ kind, key }: Document): boolean => kind === 'installation' && key === 'secret'

/** These describe the running servers, such as the set-up link that was printed last. */
const isLocal = (offer: Offer): boolean =>
  [PRESENCE_KIND, NOTE_KIND].includes(offer.kind) || (offer.kind === 'installation' && !isKey(offer))

function offersIn(rows: Row[]): Offer[] {
  const kinds = new Map<number, Set<string>>()
  const documents = rows.map((row) => {
    const [kind, version] = [row.text('kind'), Number(row.get('version'))]
    if (!Number.isSafeInteger(version) || version < 0)
      throw new HttpError(400, 'invalid', 'Each document needs a whole number as its version.')
    kinds.set(version, (kinds.get(version) ?? new Set<string>()).add(kind))
    return { row, kind, version, project: row.text('project'), key: row.text('key'), body: row.text('body') }
  })
  // A write is of one kind. The restores of earlier releases gave everything one new version.
  return documents.map((document) => ({ ...document, isRestamped: kinds.get(document.version)!.size > 1 }))
}

/** The store's documents under the same keys, removals included, with its projects and signing key. */
async function counterparts(store: Store, offers: Offer[]): Promise<Map<string, Document>> {
  const rows = await store.rows<Document>(
    `SELECT kind, project, key, version, body FROM documents FINAL
     WHERE (kind IN {kinds:Array(String)} AND key IN {keys:Array(String)}) OR kind IN ('project', 'installation')`,
    { kinds: [...new Set(offers.map(({ kind }) => kind))], keys: [...new Set(offers.map(({ key }) => key))] },
  )
  return new Map(rows.map((row) => [placeOf(row), row]))
}

/** For a document that the store has no row of. */
function judgeUnknown({ kind, project, key, body, isRestamped }: Offer, history: History): Verdict {
  if (!body) return 'take'
  // Whether these were revoked or stopped was deleted with the rest.
  if (CREDENTIALS.includes(kind) && (history.bringsBack(project) || (isRestamped && history.wasRemoved(project))))
    return 'removed-project'
  if (kind === 'debug' && !history.isNew) return 'in-use'
  if (kind.startsWith('complaint') && history.logsRemoval('complaint.remove', '', key)) return 'removed'
  return 'take'
}

/** For a document that the store has otherwise. */
function judgeRival(offer: Offer, stored: Document): Verdict {
  const { kind } = offer
  const isLater = offer.version > stored.version && !offer.isRestamped
  if (isKey(offer)) return 'in-use'
  if (kind === TOKEN_USE_KIND) return isLater ? 'take' : 'leave'
  if (!stored.body) {
    const isAnother = !NAMED.includes(kind) || createdAt(offer) * VERSIONS_PER_MS > stored.version
    if (isLater && isAnother && !CREDENTIALS.includes(kind)) return 'take'
    return kind === 'project' ? 'removed-project' : 'removed'
  }
  if (!offer.body) {
    if (CREDENTIALS.includes(kind)) return 'replace'
    // A project's data would have to go with it, and a restore deletes none.
    return isLater && kind !== 'project' ? 'take' : 'changed'
  }
  return isLater && (!NAMED.includes(kind) || createdAt(offer) === createdAt(stored)) ? 'take' : 'changed'
}

function nameOf({ kind, key, body }: Offer): string | undefined {
  if (kind === 'account') return key
  return SHOWN.includes(kind) ? (fieldsOf(body).name as string | undefined) : undefined
}

/** Gives the lines to insert, having deleted the defaults that they take the place of. */
export async function chooseDocuments(store: Store, rows: Row[], history: History, skip: Skip): Promise<string[]> {
  const offers = offersIn(rows).filter((offer) => !isLocal(offer))
  const defaults = await history.defaults()
  const known = await counterparts(store, offers)
  const own = (kind: string, key: string): Document | undefined => known.get(placeOf({ kind, project: '', key }))

  /** A first start writes the built-in projects just before the key, so one of that age has never been changed. */
  function isDefault(stored: Document, offer: Offer): boolean {
    const { kind, key, version } = stored
    if (defaults[`${kind}/${key}`] === version) return true
    const lead = ((own('installation', 'secret')?.version ?? 0) - version) / VERSIONS_PER_MS
    const isUntouched = kind === 'project' && key in BUILT_IN_NAMES && lead > 0 && lead < MINUTE_MS
    return isUntouched && !!stored.body && !!offer.body && createdAt(offer) !== createdAt(stored)
  }

  function judge(offer: Offer, stored?: Document): Verdict {
    const { kind, project, key, body, version } = offer
    if (stored?.body === body) return version > stored.version && !offer.isRestamped && !isKey(offer) ? 'take' : 'leave'
    if (history.wentWithProject(project, { version })) return body ? 'removed-project' : 'leave'
    if (kind === 'project' && body && !stored?.body && history.bringsBack(key)) return 'replace'
    if (kind === REMOVED_KIND) {
      // The mark of a removal that is not followed would disown the project's data.
      const kept = own('project', key)
      const isFollowed = offers.some((each) => each.kind === 'project' && each.key === key && each.body)
      if (kept?.body && kept.version < version && !isFollowed) return 'leave'
    }
    return stored ? judgeRival(offer, stored) : judgeUnknown(offer, history)
  }

  const fresh = [...known.values()].reduce(
    (last, { version }) => Math.max(last, version + 1),
    Date.now() * VERSIONS_PER_MS,
  )
  const lines: string[] = []
  const givingWay: string[] = []
  for (const offer of offers) {
    const stored = known.get(placeOf(offer))
    const givesWay = stored && stored.body !== offer.body && isDefault(stored, offer)
    if (givesWay) givingWay.push(`${stored.kind}/${stored.key}/${stored.version}`)
    const verdict = judge(offer, givesWay ? undefined : stored)
    if (verdict === 'take' || verdict === 'replace') {
      // What is brought back must be later than the mark of its project's removal.
      const isRaised = verdict === 'replace' || history.bringsBack(offer.project)
      lines.push(isRaised ? offer.row.with('version', Math.max(fresh, offer.version)) : offer.row.line)
    } else if (verdict !== 'leave') {
      const project = offer.kind === 'project' ? offer.key : offer.project
      skip(isKey(offer) ? 'signing-key' : offer.kind, project, verdict, nameOf(offer))
    }
  }
  if (givingWay.length) {
    const where = "project = '' AND concat(kind, '/', key, '/', toString(version)) IN {givingWay:Array(String)}"
    await store.deleteWhere('documents', where, { givingWay })
  }
  return lines
}
