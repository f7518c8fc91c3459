import { PAUSE_MS } from '../protocol/clients.js'
import { SIGNATURE_KEEP_MS } from '../protocol/limits.js'
import type { ClientSettings } from '../protocol/settings.js'
import type { MonitorInitReply, TrackerInitReply } from '../protocol/wire.js'
import type { Platform, Reply, Stop } from './platform.js'
import { isRefusal } from './queue.js'
import type { Scope } from './scope.js'
import type { Store } from './store.js'

export type Config = MonitorInitReply & TrackerInitReply

/** The connection to the collector: its settings, its signature, and the pause that it can order. */
export interface Link {
  /** The latest reply to initCf, perhaps from an earlier page. */
  config?: Config
  settings?: ClientSettings
  paused?: boolean
  /** The signature, while it is fresh. */
  signature(): string | undefined
  /** Calls initCf. */
  ask(): Promise<Reply>
  /** Posts with a signature, fetched or renewed as needed. `body` is called once the settings are known. */
  send<Data>(path: string, body: () => string | undefined): Promise<Reply<Data>>
}

export function startLink(
  { clock, transport }: Platform,
  scope: Scope,
  store: Store,
  collector: string,
  key: string,
  callInit: () => Promise<Reply>,
  onConfig: (config: Config) => void,
): Link {
  const cached = () => store.get<[config: Config, receivedAt: number]>(key)
  let asking: Promise<Reply> | undefined
  let cancelWake: Stop | undefined

  const adopt = (config: Config) => {
    link.settings = JSON.parse(config.c) as ClientSettings
    link.config = config
    link.paused = !link.settings.enabled
  }

  const wakeAfter = (ms: number) => {
    cancelWake?.()
    if (link.paused) cancelWake = scope.after(ms, link.ask)
  }

  const link: Link = {
    signature: () => cached()?.[0].signature,
    ask: () =>
      (asking ??= callInit().then((reply) => {
        const config = reply.data as Config | undefined
        asking = undefined
        if (config?.c && scope.isLive()) {
          adopt(config)
          store.set(key, [config, clock.now()], link.paused ? PAUSE_MS : SIGNATURE_KEEP_MS)
          onConfig(config)
        }
        // An unknown project or origin pauses this page only, so that a reload shows the cure at once.
        link.paused ||= isRefusal(reply)
        wakeAfter(PAUSE_MS)
        return reply
      })),
    async send(path, body) {
      let reply: Reply = { status: 401 }
      for (let tries = 0; tries < 2 && reply.status === 401; tries++) {
        if (tries) store.set(key)
        if (asking || !link.signature()) reply = await link.ask()
        const signature = link.signature()
        if (!signature) break
        const text = scope.isLive() && body()
        reply = text ? await transport.post(collector + path, text, signature) : { status: 200 }
      }
      return reply as Reply<never>
    },
  }

  const earlier = cached()
  if (earlier) {
    adopt(earlier[0])
    wakeAfter(earlier[1] + PAUSE_MS - clock.now())
  }
  return link
}
