import type { Scope } from '../../core/scope.js'
import type { AgentHost } from '../host.js'
import { addOwnLayer } from '../replay/ownLayer.js'

interface Eruda {
  init(options: { container: HTMLElement }): void
  destroy(): void
}

/** Shows eruda, a console for the visitor's own screen, until `scope` stops. */
export async function showPanel({ options }: AgentHost, scope: Scope): Promise<void> {
  const eruda = (await options.platform.load(`${options.collector}/sdk/console.js`)).default as unknown as Eruda
  if (!scope.isLive()) return
  const container = document.createElement('div')
  const layer = addOwnLayer(container)
  scope.onStop(() => eruda.destroy())
  scope.onStop(() => layer.remove())
  eruda.init({ container })
}
