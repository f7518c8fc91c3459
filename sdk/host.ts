import type { Client, Draft } from '../core/client.js'
import type { Resolved } from '../core/options.js'
import type { View } from '../core/page.js'
import type { Stop } from '../core/platform.js'
import type { ClientRecord } from '../protocol/records.js'
import type { ClientSettings } from '../protocol/settings.js'
import type { Switches } from '../protocol/wire.js'
import type { MonitorOptions } from './options.js'

/** What the agent's collectors and lazy bundles are handed. */
export interface AgentHost extends Client {
  options: Resolved<MonitorOptions>
  /** The project's settings, tightened by the page's options. */
  settings(): ClientSettings
  /** As of the collector's latest reply. */
  switches(): Switches
  /** Called after each reply, when settings or switches may have changed. */
  onChange(listener: () => void): Stop
  /** Called with each record that is queued. */
  onRecord(listener: (record: ClientRecord) => void): Stop
  /** False while paused, sampled out or on a private route. */
  isCollecting(): boolean
  /** `emit` for failures, whose repeats are folded into counts. */
  emitFailure(draft: Draft, view?: View): void
  /** Whether a failure has been queued on this page, perhaps before a bundle arrived. */
  hasFailed(): boolean
  /** While recording, the agent's own queue is sent every five ticks. */
  setRecording(recording: boolean): void
}

/** The default export of `recorder` and of `debug`. Each is started once, and follows `onChange` from then on. */
export type AgentBundle = (host: AgentHost) => void

/** The default export of `screenshot`. The function it returns emits a SCREEN_SHOT for the view. */
export type ScreenshotBundle = (host: AgentHost) => (description: string, view: View) => Promise<void>
