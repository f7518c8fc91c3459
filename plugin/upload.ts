/** The sending side, shared by the command and the plugins. */
import type { ApiFailure } from '../protocol/apiFailure.js'
import { MINUTE_MS } from '../protocol/limits.js'
import { SOURCE_MAP_MAX_BYTES, tooLargeForMap, type SourceMapInfo } from '../protocol/sourcemaps.js'
import { commentedIds } from './debugIds.js'
import type { MapFile } from './mapFiles.js'
import { checkedTarget, type Target } from './target.js'
import type { WatchpostPluginOptions } from './types.js'

const TIMEOUT_MS = 2 * MINUTE_MS

export interface UploadOptions extends Target {
  /** Deletes each map once it is stored, so that it is not deployed. */
  remove: boolean
  report(line: string): void
}

/** One map is at fault, so the others can still be sent. */
class Refused extends Error {}

/** Adds fields without parsing the map. Of two with one name, the later counts. */
function withFields(map: Buffer, fields: object): Buffer<ArrayBuffer> {
  const end = map.lastIndexOf('}')
  const added = JSON.stringify(fields).slice(1, -1)
  if (!added || end < 0) return Buffer.from(map)
  return Buffer.concat([map.subarray(0, end), Buffer.from(`,${added}`), map.subarray(end)])
}

function failureOf({ status, headers }: Response, message: string | undefined, { url, project }: Target): Error {
  const location = headers.get('location')
  if (location) return new Error(`${url} redirects to ${location}. Give the collector's own address.`)
  if (status === 413) return new Refused(message ?? 'A proxy before the collector found it too large.')
  if (!message) return new Error(`${url} answered ${status}, and not as a Watchpost collector would.`)
  if (status === 401) return new Error(`${url} does not know the token in WATCHPOST_API_TOKEN, or it has expired.`)
  if (status === 400) return new Refused(message)
  return new Error(`${url} took no map for ${project}: ${message}`)
}

async function post(script: string, body: Buffer<ArrayBuffer>, target: Target): Promise<SourceMapInfo> {
  const { url, project, token } = target
  const query = new URLSearchParams({ file: script })
  const reply = await fetch(`${url}/api/v1/projects/${encodeURIComponent(project)}/sourcemaps?${query}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/octet-stream' },
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    throw new Error(`${url} could not be reached: ${(error.cause as Error | undefined)?.message || error.message}`)
  })
  const answer = (await reply.json().catch(() => null)) as Partial<SourceMapInfo & ApiFailure> | null
  if (reply.ok && answer?.id) return answer as SourceMapInfo
  throw failureOf(reply, answer?.error?.message, target)
}

async function send(file: MapFile, target: Target): Promise<SourceMapInfo> {
  if ((await file.size()) > SOURCE_MAP_MAX_BYTES) throw new Refused(tooLargeForMap('It'))
  const { map, code } = await file.read()
  // Browsers place a slow function by its offset in the script, and maps go by lines.
  const lengths = { x_watchpost_lineLengths: code?.split('\n').map((line) => line.length) }
  const stored = await post(file.script, withFields(map, lengths), target)
  // A tool that ran after the plugin may have added an id of its own. The page still reports the first.
  const [first, ...later] = commentedIds(code ?? '')
  if (later.some((id) => id.toLowerCase() === stored.debugId)) {
    await post(file.script, withFields(map, { ...lengths, debugId: first }), target)
  }
  return stored
}

function remarkOn({ matchable, hasSources }: SourceMapInfo): string {
  if (!matchable) return 'stored, but it cannot be matched: give the script a hashed name, or build with the plugin'
  return hasSources ? 'stored' : 'stored, without original code to show'
}

/** Sends every map that it can, and then throws if any was refused. */
export async function uploadMaps(files: MapFile[], options: UploadOptions): Promise<void> {
  const refused: string[] = []
  for (const [index, file] of files.entries()) {
    const progress = `[${index + 1}/${files.length}] ${file.path}`
    try {
      const map = await send(file, options)
      options.report(`${progress} (${Math.ceil(map.size / 1000)} kB) ${remarkOn(map)}`)
      if (options.remove) await file.remove()
    } catch (error) {
      if (!(error instanceof Refused)) throw error
      options.report(`${progress} failed. ${error.message}`)
      refused.push(file.path)
    }
  }
  if (refused.length) throw new Error(`${refused.length} of ${files.length} maps were refused: ${refused.join(', ')}`)
  options.report(`Uploaded ${files.length} source ${files.length === 1 ? 'map' : 'maps'} to ${options.project}.`)
}

export const removesMaps = ({ url, keepMaps }: WatchpostPluginOptions): boolean => Boolean(url) && !keepMaps

/** What each plugin does with a finished build's maps. */
export async function deliver(files: MapFile[], options: WatchpostPluginOptions): Promise<void> {
  if (!files.length) return
  if (!options.url) {
    return console.warn('watchpost: No "url" was given, so the source maps stay in the output. Do not deploy them.')
  }
  const report = (line: string): void => console.log(`watchpost: ${line}`)
  try {
    await uploadMaps(files, { ...checkedTarget(options), remove: removesMaps(options), report })
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\nDo not deploy this build: it may still hold source maps.`, { cause })
  }
}
