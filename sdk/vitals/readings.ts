import type { Stop } from '../../core/platform.js'
import { VITALS_REPORT_MS } from '../../protocol/agent.js'
import type { VitalName } from '../../protocol/records.js'
import { VITAL_PHASES, type VitalAttribution, type VitalPhase } from '../../protocol/vitals.js'
import type { AgentHost, Span } from '../host.js'

export interface Reading {
  value: number
  /** When it happened, on the performance timeline. */
  at?: number
  phases?: Partial<Record<VitalPhase, number>>
  cause?: VitalAttribution
}

/** Replaces what is known of a view's vital. */
export type Note = (span: Span, name: VitalName, reading: Reading) => void

export interface Readings {
  note: Note
  /** Queues those whose values have changed. */
  report(): void
}

export function startReadings(host: AgentHost): Readings {
  const waiting = new Map<Span, Partial<Record<VitalName, Reading>>>()
  const sent = new WeakMap<Span, Partial<Record<VitalName, number>>>()
  let cancel: Stop | undefined

  const attributionOf = (name: VitalName, { at, phases, cause }: Reading) => {
    if (at === undefined) return
    const attribution = { ...cause, age: Math.round(host.clock.elapsed() - at) }
    for (const phase of VITAL_PHASES[name]) attribution[phase] = phases && Math.max(Math.round(phases[phase]!), 0)
    return attribution
  }

  const report = () => {
    cancel?.()
    cancel = undefined
    waiting.forEach((readings, span) => {
      const values = sent.get(span) || {}
      sent.set(span, values)
      for (const [name, reading] of Object.entries(readings) as [VitalName, Reading][]) {
        const value = +reading.value.toFixed(name === 'CLS' ? 4 : 0)
        if (value === values[name]) continue
        values[name] = value
        host.emit({ type: 'WEB_VITAL', name, value, attribution: attributionOf(name, reading) }, span.view)
      }
    })
    waiting.clear()
  }

  return {
    report,
    note(span, name, reading) {
      waiting.set(span, { ...waiting.get(span), [name]: reading })
      // A tab that stays open still shows up in the reports.
      cancel ||= host.after(VITALS_REPORT_MS, report)
    },
  }
}
