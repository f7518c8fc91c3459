import { ofDocument } from '../dom.js'
import { attempt } from '../guard.js'
import type { ClientOptions } from '../options.js'

/** What the async snippet leaves under a client's global name. */
interface Stub {
  q?: [method: string, args: unknown[]][]
}

type Global = Stub & Record<string, (...args: unknown[]) => unknown>
type TagOptions = Partial<ClientOptions> & { scripts?: string[] }

function readOption(name: string, text: string): unknown {
  if (/Routes|Urls|Errors|Origins|scripts/.test(name)) return text.split(/\s*[,，]\s*/)
  if (name === 'tags') return attempt(() => JSON.parse(text))
  return /^false$/i.test(text) ? false : text
}

function readOptions({ dataset, src }: HTMLScriptElement): TagOptions {
  const options: Record<string, unknown> = { collector: src.replace(/\/sdk\/[^/]*$/, '') }
  for (const [name, text] of Object.entries(dataset)) options[name] = readOption(name, text!.trim())
  return options
}

/** Publishes a client as a global, starts it if its tag names a project, and replays the snippet's queued calls. */
export function installGlobal<Options extends ClientOptions>(
  globalName: string,
  methods: object,
  init: (options: Options) => void,
): void {
  attempt(() => {
    const fromTag = readOptions(ofDocument('currentScript') as HTMLScriptElement)
    const api = ((window as unknown as Record<string, Global>)[globalName] ||= {})
    const queued = api.q || []
    api.q = undefined
    // A widget and its host share nothing but the collector's address, whichever of them has the tag.
    const defaultsFor = (options?: TagOptions) =>
      options?.scripts || fromTag.scripts ? { collector: fromTag.collector } : fromTag
    api.init = (options) => init({ ...defaultsFor(options as TagOptions), ...(options as Options) })
    // Each gives a promise that never rejects, as the stub's methods do.
    for (const [name, method] of Object.entries(methods)) api[name] = async (...args) => method(...args)
    if (fromTag.project) init(fromTag as Options)
    for (const [method, args] of queued) attempt(() => api[method]!(...args))
  })
}
