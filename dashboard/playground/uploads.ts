import { decode } from 'js-base64'
import { MONITOR_UPLOAD_PATH, PLAIN_FIELDS, TRACKER_UPLOAD_PATH, type UploadReply } from '../../protocol/wire.js'

export interface Upload {
  path: string
  /** On the wire, after compression. */
  bytes: number
  /** The body as sent, unzipped. */
  body: string
  /** 0 when there was no answer. */
  status: number
  /** How many of its records the collector dropped. */
  refused: number
}

const GZIP_FIRST_BYTE = 0x1f

async function readBody(body: BodyInit): Promise<Pick<Upload, 'bytes' | 'body'>> {
  const blob = await new Response(body).blob()
  const [first] = new Uint8Array(await blob.slice(0, 1).arrayBuffer())
  const plain = first === GZIP_FIRST_BYTE ? blob.stream().pipeThrough(new DecompressionStream('gzip')) : blob
  return { bytes: blob.size, body: await new Response(plain).text() }
}

async function readReply(reply: Response): Promise<Pick<Upload, 'status' | 'refused'>> {
  const body = reply.ok ? ((await reply.clone().json()) as { data: UploadReply }) : undefined
  return { status: reply.status, refused: body?.data.refused ?? 0 }
}

/** Reports each upload that the clients make. Call it before they load. */
export function watchUploads(onUpload: (upload: Upload) => void): void {
  const realFetch = window.fetch
  window.fetch = (address, init) => {
    const reply = realFetch(address, init)
    const path = [MONITOR_UPLOAD_PATH, TRACKER_UPLOAD_PATH].find((known) => String(address).endsWith(known))
    if (path && init?.body) {
      const outcome = reply.then(readReply).catch(() => ({ status: 0, refused: 0 }))
      void Promise.all([readBody(init.body), outcome]).then(([sent, got]) => onUpload({ path, ...sent, ...got }))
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
