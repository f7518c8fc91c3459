import type { Platform } from '../../core/platform.js'
import { GZIP_ABOVE } from '../../protocol/agent.js'
import { MONITOR_UPLOAD_PATH } from '../../protocol/wire.js'

async function gzip(text: string): Promise<ArrayBuffer> {
  return new Response(new Response(text).body!.pipeThrough(new CompressionStream('gzip'))).arrayBuffer()
}

/** Compresses large uploads where the browser can. The collector knows gzip by its first bytes. */
export function withGzip(platform: Platform): Platform {
  const { post, beacon } = platform.transport
  const packAndPost: typeof post = async (url, body, signature) => {
    const isLarge = typeof body === 'string' && body.length > GZIP_ABOVE && url.endsWith(MONITOR_UPLOAD_PATH)
    return post(url, isLarge ? await gzip(body).catch(() => body) : body, signature)
  }
  return { ...platform, transport: { post: packAndPost, beacon } }
}
