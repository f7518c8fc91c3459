/** The sending side, shared by the command and the build plugin. It imports nothing of the server. */
import { readFile, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { ApiFailure } from '../../../protocol/apiFailure.js'
import { MINUTE_MS } from '../../../protocol/limits.js'
import { SOURCE_MAP_MAX_BYTES, isScriptMap, scriptOfMap, type SourceMapInfo } from '../../../protocol/sourcemaps.js'

const TIMEOUT_MS = 2 * MINUTE_MS

export interface UploadOptions {
  url: string
  project: string
  token: string
  /** Deletes each map from the folder once it is stored, so that it is not deployed. */
  remove: boolean
  report(line: string): void
}

/** One map is at fault, so the others can still be sent. */
class Refused extends Error {}

export function tooLarge(what: string): string {
  return `${what} is larger than the limit of ${SOURCE_MAP_MAX_BYTES / 2 ** 20} MiB. Split the bundle into chunks.`
}

/** The script maps in a folder and below it, as paths from it. */
export async function findMaps(folder: string, below = ''): Promise<string[]> {
  const found: string[] = []
  for (const entry of await readdir(join(folder, below), { withFileTypes: true })) {
    const path = below + entry.name
    if (!entry.isDirectory()) found.push(...[path].filter(isScriptMap))
    else if (entry.name !== 'node_modules') found.push(...(await findMaps(folder, `${path}/`)))
  }
  return found.sort()
}

/** Browsers place a slow function by its offset in the script, and maps go by lines. So a map takes their lengths along. */
async function withLineLengths(map: Buffer, scriptPath: string): Promise<Buffer<ArrayBuffer>> {
  const script = await readFile(scriptPath).catch(() => undefined)
  const end = map.lastIndexOf('}')
  if (!script || end < 0) return Buffer.from(map)
  const lines = new TextDecoder().decode(script).split('\n')
  const field = `,"x_watchpost_lineLengths":[${lines.map((line) => line.length).join()}]`
  return Buffer.concat([map.subarray(0, end), Buffer.from(field), map.subarray(end)])
}

async function send(folder: string, path: string, { url, project, token }: UploadOptions): Promise<SourceMapInfo> {
  if ((await stat(join(folder, path))).size > SOURCE_MAP_MAX_BYTES) throw new Refused(tooLarge('It'))
  const file = scriptOfMap(path)
  const route = `/api/v1/projects/${encodeURIComponent(project)}/sourcemaps?${new URLSearchParams({ file })}`
  const reply = await fetch(url.replace(/\/+$/, '') + route, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/octet-stream' },
    body: await withLineLengths(await readFile(join(folder, path)), join(folder, file)),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    throw new Error(`${url} could not be reached: ${(error.cause as Error | undefined)?.message || error.message}`)
  })
  const answer = (await reply.json().catch(() => ({}))) as Partial<SourceMapInfo & ApiFailure>
  if (reply.ok && answer.id) return answer as SourceMapInfo
  if (reply.status === 401) throw new Error(`${url} does not know the token in WATCHPOST_API_TOKEN.`)
  if (reply.status === 413)
    throw new Refused(answer.error?.message ?? 'A proxy before the collector found it too large.')
  if (!answer.error) throw new Error(`${url} answered ${reply.status}, and not as a Watchpost collector would.`)
  throw reply.status === 400 ? new Refused(answer.error.message) : new Error(answer.error.message)
}

function remarkOn({ matchable, hasSources }: SourceMapInfo): string {
  if (!matchable) return 'stored, but it cannot be matched: give the script a hashed name, or build with the plugin'
  return hasSources ? 'stored' : 'stored, without original code to show'
}

/** Sends every map that it can, and then throws if any was refused. */
export async function uploadMaps(folder: string, paths: string[], options: UploadOptions): Promise<void> {
  const refused: string[] = []
  for (const [index, path] of paths.entries()) {
    const progress = `[${index + 1}/${paths.length}] ${path}`
    try {
      const map = await send(folder, path, options)
      options.report(`${progress} (${Math.ceil(map.size / 1000)} kB) ${remarkOn(map)}`)
      if (options.remove) await rm(join(folder, path))
    } catch (error) {
      if (!(error instanceof Refused)) throw error
      options.report(`${progress} failed. ${error.message}`)
      refused.push(path)
    }
  }
  if (refused.length) throw new Error(`${refused.length} of ${paths.length} maps were refused: ${refused.join(', ')}`)
  options.report(`Uploaded ${paths.length} source ${paths.length === 1 ? 'map' : 'maps'} to ${options.project}.`)
}
