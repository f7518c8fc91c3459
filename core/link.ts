import { PAUSE_MS, type StoredName } from '../protocol/clients.js'
import { SIGNATURE_KEEP_MS } from '../protocol/limits.js'
import type { ClientSettings } from '../protocol/settings.js'
import type { MonitorInitReply, TrackerInitReply, UploadReply } from '../protocol/wire.js'
import { attempt, explain } from './guard.js'
import type { Lifetime } from './lifetime.js'
import type { ClientOptions, Resolved } from './options.js'
import type { Reply } from './platform.js'
import { isRefusal } from './queue.js'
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
  /** Calls initCf, or joins the call that is under way. */
  ask(): Promise<Reply>
  /** Posts with a signature, fetched or renewed as needed. `body` is called once the settings are known. */
  send<Data>(path: string, body: () => string | undefined): Promise<Reply<Data>>
}

/** What later pages find in the store. It expires when the signature does, or the pause. */
type Saved = [config?: Config, pausedUntil?: number]

const SIGNATURE_REFUSED = 401

export function startLink(
  { platform: { clock, transport }, collector }: Resolved<ClientOptions>,
  lifetime: Lifetime,
  store: Store,
  storedAs: StoredName,
  callInit: () => Promise<Reply>,
  onConfig?: (config: Config) => void,
): Link {
  const saved = () => store.get<Saved>(storedAs) || []
  const signature = () => saved()[0]?.signature
  let [config, pausedUntil = 0] = saved()
  let asking: Promise<Reply> | undefined

  const adopt = (data: Config) => {
    config = { ...data, ...attempt(() => JSON.parse(data.c)) } as Config
    pausedUntil = config.enabled === false ? clock.now() + PAUSE_MS : 0
    store.set(storedAs, [config, pausedUntil], pausedUntil ? PAUSE_MS : SIGNATURE_KEEP_MS)
    onConfig?.(config)
  }

  const explainFailure = (reply: Reply) => reply.status === 200 || explain(`${collector} answered`, reply.status)

  const ask = () =>
    (asking ||= callInit().then((reply) => {
      asking = undefined
      explainFailure(reply)
      if (reply.data && lifetime.isLive()) adopt(reply.data as Config)
      // An unknown project or origin pauses this page only, so that a reload shows the cure at once.
      if (isRefusal(reply)) pausedUntil = clock.now() + PAUSE_MS
      return reply
    }))

  const sendOnce = async (path: string, body: () => string | undefined): Promise<Reply> => {
    // Settings that are on their way may forbid some of what is about to be sent.
    const greeting = await (signature() ? asking : ask())
    if (!signature()) return greeting || { status: SIGNATURE_REFUSED }
    const text = lifetime.isLive() && body()
    if (!text) return { status: 200 }

    const reply = await transport.post(collector + path, text, signature())
    explainFailure(reply)
    // Collection has been switched off since the settings were fetched.
    if ((reply.data as UploadReply | undefined)?.paused) await ask()
    return reply
  }

  return {
    config: () => config,
    isPaused: () => clock.now() < pausedUntil,
    signature,
    ask,
    async send<Data>(path: string, body: () => string | undefined) {
      let reply = await sendOnce(path, body)
      if (reply.status === SIGNATURE_REFUSED) {
        store.set(storedAs)
        reply = await sendOnce(path, body)
      }
      return reply as Reply<Data>
    },
  }
}
