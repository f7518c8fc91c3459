import { decode } from 'js-base64'
import { MONITOR_UPLOAD_PATH, PLAIN_FIELDS, TRACKER_UPLOAD_PATH } from '../../protocol/wire.js'

export interface Upload {
  path: string
  /** On the wire, after compression. */
  bytes: number
  /** The body as sent, unzipped. */
  body: string
  /** 0 when there was no answer. */
  status: number
}

const GZIP_FIRST_BYTE = 0x1f

async function readBody(body: BodyInit): Promise<Pick<Upload, 'bytes' | 'body'>> {
  const blob = await new Response(body).blob()
  const [first] = new Uint8Array(await blob.slice(0, 1).arrayBuffer())
  const plain = first === GZIP_FIRST_BYTE ? blob.stream().pipeThrough(new DecompressionStream('gzip')) : blob
  return { bytes: blob.size, body: await new Response(plain).text() }
}

/** Reports each upload that the clients make. Call it before they load. */
export function watchUploads(onUpload: (upload: Upload) => void): void {
  const realFetch = window.fetch
  window.fetch = (address, init) => {
    const reply = realFetch(address, init)
    const path = [MONITOR_UPLOAD_PATH, TRACKER_UPLOAD_PATH].find((known) => String(address).endsWith(known))
    if (path && init?.body) {
      const status = reply.then(
        ({ status }) => status,
        () => 0,
      )
      void Promise.all([readBody(init.body), status]).then(([sent, status]) => onUpload({ path, status, ...sent }))
    }
    return reply
  }
}

/** An upload's entries with their base64 undone. */
export function decodeUpload({ body }: Upload): Record<string, unknown>[] {
  const decodeField = ([name, value]: [string, unknown]) => [
    name,
    typeof value === 'string' && !PLAIN_FIELDS.includes(name) ? decode(value) : value,
  ]
  return (JSON.parse(body) as object[]).map((entry) => Object.fromEntries(Object.entries(entry).map(decodeField)))
}
