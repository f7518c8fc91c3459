import { attempt } from '../guard.js'
import type { ClientOptions } from '../options.js'

type Calls = Record<string, (...args: never[]) => unknown>

/** What the async snippet leaves under a client's global name. */
interface Stub {
  q?: [method: string, args: never[]][]
}

function readOptions({ dataset, src }: HTMLScriptElement): Partial<ClientOptions> {
  const options: Record<string, unknown> = { collector: src.replace(/\/sdk\/[^/?]*(\?.*)?$/, '') }
  for (const name in dataset) {
    const text = dataset[name]!.trim()
    options[name] = /Routes|Urls|Errors|Origins/.test(name)
      ? text.split(/\s*[,，\n]\s*/)
      : /^(waitForConsent|trace|whiteScreen|replay|auto.+)$/.test(name)
        ? !/^(false|off|no|0)$/i.test(text)
        : text || undefined
  }
  return options
}

/**
 * Publishes a client as a global, starts it if its tag names a project, and replays the snippet's queued calls.
 * `queuedOnly` holds what only the snippet calls.
 */
export function installGlobal<Options extends ClientOptions>(
  name: string,
  api: { init(options: Options): void },
  queuedOnly?: Calls,
): void {
  attempt(() => {
    const fromTag = readOptions(document.currentScript as HTMLScriptElement)
    const init = (options?: Options) => api.init({ ...fromTag, ...options } as Options)
    const stub = ((window as unknown as Record<string, Stub>)[name] ??= {})
    const queued = stub.q ?? []
    const calls = { ...Object.assign(stub, api, { init, q: undefined }), ...queuedOnly } as unknown as Calls
    if (fromTag.project) init()
    for (const [method, args] of queued) attempt(() => calls[method]!(...args))
  })
}
