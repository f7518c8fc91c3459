import { PAUSE_MS, type StoredName } from '../protocol/clients.js'
import { SIGNATURE_KEEP_MS } from '../protocol/limits.js'
import type { ClientSettings } from '../protocol/settings.js'
import type { MonitorInitReply, TrackerInitReply, UploadReply } from '../protocol/wire.js'
import { attempt } from './guard.js'
import type { ClientOptions, Resolved } from './options.js'
import type { Reply } from './platform.js'
import { isRefusal } from './queue.js'
import type { Lifetime } from './lifetime.js'
import type { Store } from './store.js'

/** The reply to initCf, with its `c` spread into it. */
export type Config = MonitorInitReply & TrackerInitReply & ClientSettings

/** The connection to the collector: its settings, its signature, and the pause that it can order. */
export interface Link {
  /** The latest, perhaps from an earlier page. */
  config(): Config | undefined
  isPaused(): boolean
  /** The signature, while it is fresh. */
  signature(): string | undefined
  /** Calls initCf. */
  ask(): Promise<Reply>
  /** Posts with a signature, fetched or renewed as needed. `body` is called once the settings are known. */
  send<Data>(path: string, body: () => string | undefined): Promise<Reply<Data>>
}

export function startLink(
  { platform: { clock, transport }, collector }: Resolved<ClientOptions>,
  lifetime: Lifetime,
  store: Store,
  key: StoredName,
  callInit: () => Promise<Reply>,
  onConfig?: (config: Config) => void,
): Link {
  const cached = () => store.get<[config?: Config, pausedUntil?: number]>(key) ?? []
  const signature = () => cached()[0]?.signature
  let [config, pausedUntil = 0] = cached()
  let asking: Promise<Reply> | undefined

  const ask = () =>
    (asking ??= callInit().then((reply) => {
      const data = reply.data as Config | undefined
      asking = undefined
      if (data && lifetime.isLive()) {
        config = { ...data, ...attempt(() => JSON.parse(data.c)) } as Config
        pausedUntil = config.enabled === false ? clock.now() + PAUSE_MS : 0
        store.set(key, [config, pausedUntil], pausedUntil ? PAUSE_MS : SIGNATURE_KEEP_MS)
        onConfig?.(config)
      }
      // An unknown project or origin pauses this page only, so that a reload shows the cure at once.
      if (isRefusal(reply)) pausedUntil = clock.now() + PAUSE_MS
      return reply
    }))

  const send = async (path: string, body: () => string | undefined, isRetry?: boolean): Promise<Reply<never>> => {
    let reply = await (cached()[0] ? asking : ask())
    if (cached()[0]) {
      const text = lifetime.isLive() && body()
      reply = text ? await transport.post(collector + path, text, signature()) : { status: 200 }
    }
    // Collection has been switched off since the settings were fetched.
    if ((reply!.data as UploadReply | undefined)?.paused) await ask()
    if (reply!.status !== 401 || isRetry) return reply as Reply<never>
    store.set(key)
    return send(path, body, true)
  }

  return { config: () => config, isPaused: () => clock.now() < pausedUntil, signature, ask, send }
}
