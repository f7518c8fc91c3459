import { createScope, type Scope } from '../../core/scope.js'
import { DEBUG_UPLOAD_MS, type DebugReply, type DebugUpload } from '../../protocol/debug.js'
import { MONITOR_DEBUG_PATH, WIRE_VERSION } from '../../protocol/wire.js'
import type { AgentHost } from '../host.js'
import { captureConsole } from './console.js'
import { showPanel } from './panel.js'
import { clearLocalStorage, watchDevice, type Storages } from './storages.js'

/** Runs `start` in a scope of its own whenever `isOn` becomes true, and stops that scope when it becomes false. */
function whileOn(host: AgentHost, isOn: () => boolean, start: (scope: Scope) => void): void {
  let scope: Scope | undefined
  const follow = () => {
    if (isOn() === !!scope) return
    scope?.stop()
    scope = scope ? undefined : createScope(host.clock)
    if (scope) start(scope)
  }
  host.onChange(follow)
  host.onStop(() => scope?.stop())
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
    return JSON.stringify(upload)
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

  whileOn(host, isWanted('connect'), (scope) => {
    const reportQuietly = () => void report().catch(() => {})
    captureConsole(host, scope, device)
    scope.every(DEBUG_UPLOAD_MS, reportQuietly)
    scope.after(0, reportQuietly)
  })
  whileOn(host, isWanted('vconsole'), (scope) => void showPanel(host, scope).catch(() => {}))
}
