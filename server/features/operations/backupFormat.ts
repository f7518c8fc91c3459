/**
 * A backup is gzipped lines of JSON: a header, then for each table a section line and its rows as arrays,
 * then an end line. It names its columns, so it restores into later releases and onto either kind of store.
 */
import { createReadStream } from 'node:fs'
import { createInterface } from 'node:readline'
import { PassThrough, pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { checkFormat } from '../../platform/storage/migrate.js'

export const BACKUP_MARK = 'watchpost-backup'

/** Rows are restored in pieces of about this size. One row, such as a source map, may be larger. */
const PIECE_LENGTH = 8 * 2 ** 20

export interface BackupHeader {
  format: typeof BACKUP_MARK
  migrations: string[]
  createdAt: number
}

export interface BackupSection {
  table: string
  columns: string[]
}

/** The body of `POST /restore`. Pieces are sent in the file's order. */
export interface BackupPiece extends BackupSection {
  migrations: string[]
  /** When the backup was taken. Programs written for earlier releases do not send it. */
  createdAt?: number
  lines: string[]
}

/**
 * Why a restore leaves a row out: the store has a later or an unrelated one (`changed`); it or its project was removed
 * since; an erasure covered it; or only a new store takes it, as with another installation's signing key (`in-use`).
 */
export type SkipReason = 'changed' | 'removed' | 'removed-project' | 'erased' | 'in-use'

export interface Skipped {
  /** `record`, or the kind of a document or file, like `account` or `sourcemap`. */
  kind: string
  /** Empty for what belongs to the whole installation. */
  project: string
  reason: SkipReason
  count: number
  /** Of the first few, where they have names. */
  names: string[]
}

/** What `POST /restore` answers when it is asked for a report. */
export interface RestoreReport {
  /** The rows that the store now has as the backup has them, whether or not it had them before. */
  restored: number
  skipped: Skipped[]
}

const NAMES_MAX = 20

/** Adds to a list, which keeps one entry for each kind, project and reason. */
export function addSkipped(list: Skipped[], more: Skipped): void {
  const { kind, project, reason } = more
  const same = list.find((each) => each.kind === kind && each.project === project && each.reason === reason)
  if (!same) return void list.push(more)
  same.count += more.count
  same.names = [...same.names, ...more.names].slice(0, NAMES_MAX)
}

type Marker = BackupHeader | BackupSection | { end: true }

async function* linesOf(file: string): AsyncGenerator<string> {
  const input = pipeline(createReadStream(file), createGunzip(), new PassThrough(), () => {})
  try {
    yield* createInterface({ input, crlfDelay: Infinity })
  } catch (cause) {
    const missing = (cause as NodeJS.ErrnoException).code === 'ENOENT'
    throw new Error(missing ? `There is no file ${file}.` : `${file} is damaged, or is not a backup.`, { cause })
  }
}

function readMarker(line: string): Partial<Marker> {
  try {
    return (JSON.parse(line) as Marker | null) ?? {}
  } catch {
    return {}
  }
}

/** Reads a backup piece by piece. Throws if it is damaged, cut short, or from a newer release. */
export async function* readBackup(file: string): AsyncGenerator<BackupPiece> {
  let header: Pick<BackupPiece, 'migrations' | 'createdAt'> | undefined
  let piece: BackupPiece | undefined
  let length = 0
  let ended = false
  for await (const line of linesOf(file)) {
    if (piece && line.startsWith('[')) {
      piece.lines.push(line)
      length += line.length
      if (length < PIECE_LENGTH) continue
      yield piece
      piece = { ...piece, lines: [] }
      length = 0
      continue
    }
    if (piece?.lines.length) yield piece
    piece = undefined
    const marker = readMarker(line)
    if ('format' in marker && marker.format === BACKUP_MARK) {
      header = { migrations: marker.migrations ?? [], createdAt: marker.createdAt }
      checkFormat('This backup', header.migrations)
    } else if (header && 'table' in marker) piece = { ...(marker as BackupSection), ...header, lines: [] }
    else if (header && 'end' in marker) ended = true
    else throw new Error(`${file} is damaged, or is not a backup.`)
  }
  if (!ended) throw new Error(`${file} is cut short: its backup did not finish.`)
}
