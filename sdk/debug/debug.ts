import { stringify } from '../../core/json.js'
import { createLifetime, type Lifetime } from '../../core/lifetime.js'
import { DEBUG_UPLOAD_MS, type DebugReply, type DebugUpload } from '../../protocol/debug.js'
import { MONITOR_DEBUG_PATH, WIRE_VERSION } from '../../protocol/wire.js'
import type { AgentHost } from '../host.js'
import { captureConsole } from './console.js'
import { showPanel } from './panel.js'
import { clearLocalStorage, watchDevice, type Storages } from './storages.js'

/** Runs `start` in a lifetime of its own whenever `isOn` becomes true, and stops that lifetime when it becomes false. */
function whileOn(host: AgentHost, isOn: () => boolean, start: (lifetime: Lifetime) => void): void {
  let lifetime: Lifetime | undefined
  const follow = () => {
    if (isOn() === !!lifetime) return
    lifetime?.stop()
    lifetime = lifetime ? undefined : createLifetime(host.clock)
    if (lifetime) start(lifetime)
  }
  host.onChange(follow)
  host.onStop(() => lifetime?.stop())
  follow()
}

export function startDebug(host: AgentHost, storages: Storages): void {
  const { page, link, options } = host
  const device = watchDevice(storages)
  const isWanted = (name: 'connect' | 'vconsole') => () => host.switches()[name] === 'on'

  const body = () => {
    if (!host.isCollecting()) return undefined
    const who = { userId: page.user()?.userId, customerKey: page.view().common.customerKey }
    const upload: DebugUpload = { wp: WIRE_VERSION, webMonitorId: options.project, ...who, ...device.report() }
    return stringify(upload)
  }

  const report = async () => {
    const { data } = await link.send<DebugReply>(MONITOR_DEBUG_PATH, body)
    if (!data || !host.isLive()) return
    if (data.clear === 1) clearLocalStorage(storages)
    const { connect, vconsole, videos } = host.switches()
    // Only initCf and uploads of records change the switches.
    if (data.connect !== connect || data.vconsole !== vconsole || data.videos?.videoId !== videos?.videoId) {
      await link.ask()
    }
  }

  whileOn(host, isWanted('connect'), (lifetime) => {
    const reportQuietly = () => void report().catch(() => {})
    captureConsole(host, lifetime, device)
    lifetime.every(DEBUG_UPLOAD_MS, reportQuietly)
    lifetime.after(0, reportQuietly)
  })
  whileOn(host, isWanted('vconsole'), (lifetime) => void showPanel(host, lifetime).catch(() => {}))
}
