import { patch } from '../../core/patch.js'
import type { Scope } from '../../core/scope.js'
import { CONSOLE_LINES_PER_SECOND, DEBUG_VALUE_MAX, DEBUG_VALUE_SKIPPED } from '../../protocol/debug.js'
import { SECOND_MS } from '../../protocol/limits.js'
import { describeValue } from '../describeError.js'
import type { AgentHost } from '../host.js'

const LEVELS = ['debug', 'log', 'info', 'warn', 'error'] as const

function describe(value: unknown): string {
  const text = typeof value === 'string' ? value : describeValue(value)
  return text.length > DEBUG_VALUE_MAX ? DEBUG_VALUE_SKIPPED : text
}

/** Sends console lines until `scope` stops. */
export function captureConsole(host: AgentHost, scope: Scope): void {
  let second = 0
  let lines = 0
  let busy = false

  for (const level of LEVELS) {
    patch(scope, console, level, (args) => {
      // The page's `beforeSend`, or a getter of the logged value, may itself log.
      if (busy || !host.isCollecting()) return
      const now = Math.floor(host.clock.elapsed() / SECOND_MS)
      lines = now === second ? lines + 1 : 1
      second = now
      if (lines > CONSOLE_LINES_PER_SECOND) return
      busy = true
      try {
        const parts = args.map(describe)
        if (parts.some((part) => part && part !== DEBUG_VALUE_SKIPPED)) {
          host.emit({ type: 'CONSOLE_LOG', level, content: parts.join(' ') })
        }
      } finally {
        busy = false
      }
    })
  }
}
