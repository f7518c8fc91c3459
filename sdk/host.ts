import type { cleanAddress } from '../core/address.js'
import type { OnClick } from '../core/clicks.js'
import type { Client, Draft } from '../core/client.js'
import type { attempt } from '../core/guard.js'
import type { lazyBundle } from '../core/lazy.js'
import type { Resolved } from '../core/options.js'
import type { View } from '../core/page.js'
import type { Stop } from '../core/platform.js'
import type { ClientRecord, RecordFields } from '../protocol/records.js'
import type { ClientSettings } from '../protocol/settings.js'
import type { Switches } from '../protocol/wire.js'
import type { debugIdsFor } from './describeError.js'
import type { Exchange, Findings } from './http/readReply.js'
import type { MonitorOptions } from './options.js'

/** A view, and when it began on the browser's performance timeline. It lasts until the next begins. */
export interface Span {
  view: View
  start: number
}

/** What the agent's collectors and lazy bundles are handed. */
export interface AgentHost extends Client {
  options: Resolved<MonitorOptions>
  /** What the `later` bundle would otherwise bring a second copy of. */
  tools: {
    attempt: typeof attempt
    cleanAddress: typeof cleanAddress
    debugIdsFor: typeof debugIdsFor
    lazyBundle: typeof lazyBundle
  }
  onClick: OnClick
  /** The XPath that each clicked node had at its click. It is empty for one that may not be recorded. */
  clickPaths: WeakMap<EventTarget, string>
  /** The view on which the agent started. */
  first: Span
  /** The latest views, oldest first, private ones too. The browser keeps timings, but not the views that they are of. */
  spans: Span[]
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
  /** The first such failures. */
  failures: ClientRecord[]
  /** Queues a masked picture of the page, unless the visitor has left that view by then. Never rejects. */
  screenshot(description: string, view?: View): Promise<void>
  /** While recording, the agent's own queue is sent every five ticks. */
  setRecording(recording: boolean): void
}

/** The default export of `later`, `recorder` and `debug`. Each is started once, and follows `onChange` from then on. */
export type AgentBundle = (host: AgentHost) => void

/** The default export of `replies`. */
export type RepliesBundle = () => (exchange: Exchange) => Findings

/** A failure that can keep an app from starting. */
export type Fault = 'ownScript' | 'other'

/** The default export of `blank`. The function it returns describes a white screen, if the page is one. */
export type BlankBundle = () => (fault?: Fault) => RecordFields['WHITE_SCREEN'] | undefined

/** The default export of `screenshot`. The function it returns emits a SCREEN_SHOT for the view. */
export type ScreenshotBundle = (host: AgentHost) => (description: string, view: View) => Promise<void>
