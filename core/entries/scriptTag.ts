import { attempt } from '../guard.js'
import { withInstance } from '../lifecycle.js'
import type { ClientOptions } from '../options.js'

type Calls = Record<string, (...args: unknown[]) => unknown>

/** What the async snippet leaves under a client's global name. */
interface Stub {
  q?: [method: string, args: unknown[]][]
}

function readOptions({ dataset, src }: HTMLScriptElement): Partial<ClientOptions> {
  const options: Record<string, unknown> = { collector: src.replace(/\/sdk\/[^/]*$/, '') }
  for (const name in dataset) {
    const text = dataset[name]!.trim()
    options[name] = /Routes|Urls|Errors|Origins/.test(name) ? text.split(/\s*[,，]\s*/) : !/^false$/i.test(text) && text
  }
  return options
}

/** Publishes a client as a global, starts it if its tag names a project, and replays the snippet's queued calls. */
export function installGlobal<Options extends ClientOptions>(
  globalName: string,
  name: string,
  init: (options: Options) => void,
  methods: string[],
): void {
  attempt(() => {
    const fromTag = readOptions(document.currentScript as HTMLScriptElement)
    const api = ((window as unknown as Record<string, Stub & Calls>)[globalName] ??= {})
    const queued = api.q ?? []
    api.q = undefined
    api.init = (options) => init({ ...fromTag, ...(options as Options) })
    for (const method of ['setUser', 'setConsent', 'stop', 'flush', ...methods]) {
      // Each gives a promise that never rejects, as the stub's methods do.
      api[method] = async (...args) =>
        withInstance(name, (instance) => (({ ...instance.run, ...instance }) as unknown as Calls)[method]!(...args))
    }
    if (fromTag.project) api.init()
    for (const [method, args] of queued) api[method]!(...args)
  })
}
