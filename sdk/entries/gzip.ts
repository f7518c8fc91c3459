import { GZIP_ABOVE } from '../../protocol/agent.js'
import { MONITOR_UPLOAD_PATH } from '../../protocol/wire.js'

/** Compresses a large upload where the browser can. The collector knows gzip by its first bytes. */
export async function gzipUpload(url: string, body: string): Promise<BodyInit> {
  if (body.length <= GZIP_ABOVE || !url.endsWith(MONITOR_UPLOAD_PATH) || !window.CompressionStream) return body
  return new Response(new Response(body).body!.pipeThrough(new CompressionStream('gzip'))).arrayBuffer()
}
