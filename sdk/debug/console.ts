import { patch } from '../../core/patch.js'
import type { Lifetime } from '../../core/lifetime.js'
import { CONSOLE_LINES_PER_SECOND, DEBUG_VALUE_MAX, DEBUG_VALUE_SKIPPED, skippedMore } from '../../protocol/debug.js'
import { SECOND_MS } from '../../protocol/limits.js'
import type { ConsoleLevel } from '../../protocol/records.js'
import { REDACTED } from '../../protocol/redact.js'
import { isSecretName } from '../../protocol/secrets.js'
import { describeValue, isError } from '../describeError.js'
import { formatConsole } from '../formatConsole.js'
import type { AgentHost } from '../host.js'
import type { Device } from './storages.js'

const LEVELS = ['debug', 'log', 'info', 'warn', 'error'] as const

/** Whether the line so far names a secret, as in `log('token', value)`. After a sentence, another sentence is none. */
function isLabelled(value: unknown, before: string): boolean {
  const [, earlier, name = '', sign] = /(\S\s+)?([^\s:=：]+)\s*([:=：])?\s*$/.exec(before.slice(-80)) ?? []
  const isOneValue =
    typeof value === 'number' || (typeof value === 'string' && (!earlier || !!sign || !/\s/.test(value)))
  return isOneValue && isSecretName(name)
}

function describe(value: unknown): string {
  if (isError(value)) return `${value.name}: ${value.message}`
  if (value instanceof Map || value instanceof Set) {
    return `${value instanceof Map ? 'Map' : 'Set'}(${value.size}) ${describeValue(value)}`
  }
  return typeof value === 'string' ? value : describeValue(value)
}

/** Sends console lines until `lifetime` stops. */
export function captureConsole(host: AgentHost, lifetime: Lifetime, device: Device): void {
  const { clock, page } = host
  let waiting: ((mask: (text: string) => string) => void)[] = []
  let labelled: string[] = []
  let second = 0
  let lines = 0
  let skipped = 0
  let busy = false
  // Whoever signs in next has not been asked for, unless a later reply says so.
  let debugged = page.user()?.userId
  lifetime.onStop(host.onChange(() => (debugged = page.user()?.userId)))

  /** The page's `beforeSend`, or a getter of a logged value, may itself log. */
  const quietly = (work: () => void) => {
    if (busy || !lifetime.isLive()) return
    busy = true
    try {
      work()
    } finally {
      busy = false
    }
  }

  // A task's lines go together, since a page often logs a token just before it stores it.
  const release = () =>
    quietly(() => {
      const secrets = device.secrets()
      for (const value of labelled) secrets.learn('secret', value)
      const due = waiting
      waiting = []
      labelled = []
      for (const send of due) send(secrets.mask)
    })

  const queueLine = (level: ConsoleLevel, line: string) => {
    const [happenTime, view] = [clock.now(), page.view()]
    if (!waiting.length) host.defer(0, release)
    waiting.push((mask) => host.emit({ type: 'CONSOLE_LOG', level, content: mask(line), happenTime }, view))
  }

  const markSkipped = () =>
    quietly(() => {
      host.emit({ type: 'CONSOLE_LOG', level: 'warn', content: skippedMore(skipped) })
      skipped = 0
    })

  const describeArgument = (value: unknown, before: string) => {
    if (isLabelled(value, before)) {
      labelled.push(`${value}`)
      return REDACTED
    }
    const text = describe(value)
    return text.length > DEBUG_VALUE_MAX ? DEBUG_VALUE_SKIPPED : text
  }

  for (const level of LEVELS) {
    patch(lifetime, console, level, (args) =>
      quietly(() => {
        if (!args.length || !host.isCollecting() || page.user()?.userId !== debugged) return
        const now = Math.floor(clock.elapsed() / SECOND_MS)
        lines = now === second ? lines + 1 : 1
        second = now
        if (lines > CONSOLE_LINES_PER_SECOND) return void (skipped++ || host.defer(SECOND_MS, markSkipped))
        const line = formatConsole(args, describeArgument)
        if (line.trim()) queueLine(level, line)
      }),
    )
  }
}
