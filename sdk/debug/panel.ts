import type { Lifetime } from '../../core/lifetime.js'
import { unshadowed } from '../../core/unshadowed.js'
import type { AgentHost } from '../host.js'
import { addOwnLayer } from '../replay/ownLayer.js'

interface Eruda {
  init(options: { container: HTMLElement }): void
  destroy(): void
}

/** Shows eruda, a console for the visitor's own screen, until `lifetime` stops. */
export async function showPanel({ options }: AgentHost, lifetime: Lifetime): Promise<void> {
  const eruda = (await options.platform.load(`${options.collector}/sdk/console.js`)).default as unknown as Eruda
  if (!lifetime.isLive()) return
  const container = unshadowed(document).createElement('div')
  const layer = addOwnLayer(container)
  lifetime.onStop(() => eruda.destroy())
  lifetime.onStop(() => layer.remove())
  eruda.init({ container })
}
