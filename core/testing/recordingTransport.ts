import { decode } from 'js-base64'
import type { ClientRecord, RecordType } from '../../protocol/records.js'
import { DEFAULT_AGENT_SETTINGS, type ClientSettings } from '../../protocol/settings.js'
import { PLAIN_FIELDS, type BatchHead, type Switches, type TrackerInitReply } from '../../protocol/wire.js'
import type { Clock, Reply, Transport } from '../platform.js'

export interface RecordedRequest {
  /** Like `/wfMonitor/upLogs`. */
  path: string
  time: number
  beacon: boolean
  signature?: string
  body: string
  /** The status that it was answered with. */
  status: number
  /** An upload's first entry, and its decoded records. */
  head?: BatchHead
  records: ClientRecord[]
}

/** Stands in for the collector, and keeps what it was sent. Its settings and switches can be changed at any time. */
export interface RecordingTransport extends Transport {
  settings: Partial<ClientSettings>
  switches: Switches
  /** What the tracker's initCf adds. */
  tracker: Pick<TrackerInitReply, 'marquee' | 'snapshots'>
  /** Change it, and the old one is refused with 401. */
  signature: string
  /** Whether the browser takes a beacon of this many bytes. */
  beaconLimit: number
  requests: RecordedRequest[]
  /** The requests that carried records, accepted or not. */
  uploads(): RecordedRequest[]
  /** What the collector would have stored: decoded, and each record once. */
  records<T extends RecordType = RecordType>(type?: T): ClientRecord<T>[]
  /** Answers every request so until `heal`. Status 0 is a network failure. */
  fail(status: number, retryAfterSeconds?: number): void
  heal(): void
}

function decodeEntry(entry: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(entry).map(([key, value]) => [
      key,
      typeof value === 'string' && !PLAIN_FIELDS.includes(key) ? decode(value) : value,
    ]),
  )
}

export function decodeUpload(body: string): Pick<RecordedRequest, 'head' | 'records'> {
  const entries: unknown = JSON.parse(body)
  if (!Array.isArray(entries)) return { records: [] }
  const records: ClientRecord[] = []
  let common = {}
  for (const { wp, ...fields } of entries.slice(1).map(decodeEntry)) {
    if (wp) common = fields
    else records.push({ ...common, ...fields } as ClientRecord)
  }
  return { head: entries[0], records }
}

export function recordingTransport(clock: Clock): RecordingTransport {
  let fault: Reply | undefined

  const answer = (path: string, signature?: string): Reply => {
    if (fault) return fault
    if (path.endsWith('/initCf')) {
      const c = JSON.stringify({ ...DEFAULT_AGENT_SETTINGS, replay: 'off', ...self.settings })
      const extra = path.startsWith('/wfEvent') ? self.tracker : self.switches
      return { status: 200, data: { signature: self.signature, c, ...extra } }
    }
    return signature === self.signature ? { status: 200, data: { ...self.switches } } : { status: 401 }
  }

  const receive = (url: string, body: string, beacon: boolean, header?: string) => {
    const path = url.replace(/^.*?(?=\/wf[A-Z])/, '')
    const upload = decodeUpload(body)
    const signature = header ?? upload.head?.signature
    const reply = answer(path, signature)
    self.requests.push({ path, time: clock.now(), beacon, signature, body, status: reply.status, ...upload })
    return reply
  }

  const self: RecordingTransport = {
    settings: {},
    switches: {},
    tracker: {},
    signature: 'test-signature',
    beaconLimit: 65_536,
    requests: [],
    post: async (url, body, signature) => receive(url, body as string, false, signature),
    beacon: (url, body) => new TextEncoder().encode(body).length <= self.beaconLimit && !!receive(url, body, true),
    uploads: () => self.requests.filter(({ head }) => head),
    records<T extends RecordType>(type?: T) {
      const accepted = self.requests.filter(({ status }) => status === 200).flatMap(({ records }) => records)
      const unique = [...new Map(accepted.map((record) => [record.id, record])).values()]
      return unique.filter((record) => !type || record.type === type) as ClientRecord<T>[]
    },
    fail(status, retryAfter) {
      fault = { status, retryAfter }
    },
    heal() {
      fault = undefined
    },
  }
  return self
}
