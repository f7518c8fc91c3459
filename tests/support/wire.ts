import { randomUUID } from 'node:crypto'
import { PLAIN_FIELDS } from '../../protocol/wire.js'

export const CHROME =
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36'
export const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Mobile/15E148 Safari/604.1'

const COMMON = { customerKey: 'v1', sessionId: 's1', pageKey: 'p1', completeUrl: 'https://shop.example.com/' }

export function encodeEntry(entry: any) {
  if (typeof entry !== 'object' || entry === null || Array.isArray(entry)) return entry
  return Object.fromEntries(
    Object.entries(entry).map(([field, value]) => [
      field,
      typeof value === 'string' && !PLAIN_FIELDS.includes(field) ? Buffer.from(value).toString('base64') : value,
    ]),
  )
}

/** An upload as a client would send it at `now`. Records get an id and that time unless they have their own. */
export function encodeBatch(project: string, records: any[], now: number, head: object = {}) {
  const stamped = records.map((record) => (record?.type ? { id: randomUUID(), happenTime: now, ...record } : record))
  return [{ wp: 1, webMonitorId: project, sentAt: now, ...COMMON, ...head }, ...stamped].map(encodeEntry)
}

/** Uploads to a running collector, as a page would. */
export async function upload(origin: string, project: string, records: any[], userAgent = CHROME) {
  const post = (path: string, body: unknown, headers = {}) =>
    fetch(origin + path, {
      method: 'POST',
      headers: { 'user-agent': userAgent, ...headers },
      body: JSON.stringify(body),
    })
  const { data } = await (await post('/wfMonitor/initCf', { wp: 1, webMonitorId: project })).json()
  const reply = await post('/wfMonitor/upLogs', encodeBatch(project, records, Date.now()), {
    'wf-signature': data.signature,
  })
  if (!reply.ok) throw new Error(`The upload answered ${reply.status}: ${await reply.text()}`)
  return (await reply.json()).data
}
