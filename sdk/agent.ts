import { startClient, type Draft } from '../core/client.js'
import { attempt, notify, type Listeners } from '../core/guard.js'
import { lazyBundle } from '../core/lazy.js'
import { afterHook, type Resolved } from '../core/options.js'
import { RECORDING_FLUSH_TICKS, WHITE_SCREEN_PICTURE } from '../protocol/agent.js'
import { TICK_MS } from '../protocol/clients.js'
import { isFailure } from '../protocol/failure.js'
import { LABEL_MAX } from '../protocol/limits.js'
import { DEFAULT_PROJECT_ID, PROJECT_ID_PATTERN } from '../protocol/projectId.js'
import type { ClientRecord, RecordType } from '../protocol/records.js'
import { cut } from '../protocol/text.js'
import { MONITOR_INIT_PATH, MONITOR_UPLOAD_PATH, PLAIN_FIELDS, type Switches } from '../protocol/wire.js'
import { isSampled, passesSettings } from './admission.js'
import { startClicks } from './clicks.js'
import { debugIdsFor } from './describeError.js'
import { startErrors, type ErrorReporter } from './errors.js'
import { startFetch } from './fetch.js'
import type { AgentHost, ScreenshotBundle } from './host.js'
import { startLoadTiming } from './loadTiming.js'
import { mergeSettings, type MonitorOptions } from './options.js'
import { startPageViews } from './pageViews.js'
import { startCspViolations } from './resources.js'
import { foldStorms } from './storms.js'
import { followSwitches } from './switches.js'
import { redactText } from './textFields.js'
import { startVitals } from './vitals.js'
import { startWhiteScreen } from './whiteScreen.js'
import { startXhr } from './xhr.js'

export interface Agent extends AgentHost, ErrorReporter {
  screenshot(description: string): Promise<void>
}

const COLLECTORS = [
  startPageViews,
  startLoadTiming,
  startVitals,
  startFetch,
  startXhr,
  startClicks,
  startCspViolations,
  followSwitches,
]

/** Which types are urgent even when they are no failure. */
const URGENT: Record<RecordType, boolean> = {
  CUSTOMER_PV: true,
  CUS_LEAVE: true,
  PAGE_LOAD: true,
  WEB_VITAL: true,
  CSP_VIOLATION: true,
  WHITE_SCREEN: true,
  JS_ERROR: false,
  HTTP_LOG: false,
  RESOURCE_LOAD: false,
  ELE_BEHAVIOR: false,
  SCREEN_SHOT: false,
  VIDEOS_EVENT: false,
  CONSOLE_LOG: false,
  BREADCRUMB: false,
  EVENT: false,
}

function isUrgent(record: ClientRecord): boolean {
  return isFailure(record) || URGENT[record.type]
}

function withDebugIds(draft: Draft): Draft {
  return draft.type === 'JS_ERROR' ? { ...draft, debugIds: debugIdsFor(draft.errorStack) } : draft
}

export function validProject(id: string): string {
  if (PROJECT_ID_PATTERN.test(id)) return id
  console.warn(`Watchpost: "${id}" is not a project id, so records go to ${DEFAULT_PROJECT_ID}.`)
  return DEFAULT_PROJECT_ID
}

export function startAgent(options: Resolved<MonitorOptions>): Agent {
  const changeListeners: Listeners<void> = new Set()
  const recordListeners: Listeners<ClientRecord> = new Set()
  let settings = mergeSettings(options)
  let switches: Switches = {}
  let isChosen = true
  let isRecording = false
  let hasFailed = false

  const applySettings = () => {
    settings = mergeSettings(options, client.link.config())
    // Someone whom support is watching is monitored whatever their draw.
    isChosen = switches.connect === 'on' || !!switches.videos || isSampled(settings, client.store, options.platform)
  }

  const client = startClient(options, {
    name: 'monitor',
    idField: 'webMonitorId',
    plainFields: PLAIN_FIELDS,
    initPath: MONITOR_INIT_PATH,
    uploadPath: MONITOR_UPLOAD_PATH,
    period: () => (isRecording ? RECORDING_FLUSH_TICKS : settings.flushTicks) * TICK_MS,
    isUrgent,
    admits: (record): boolean =>
      isChosen &&
      (record.type !== 'CONSOLE_LOG' || switches.connect === 'on') &&
      passesSettings(record, settings, client.page),
    finish(record) {
      const final = afterHook(options, redactText(record))
      if (!final) return
      hasFailed ||= isFailure(final)
      notify(recordListeners, final)
      return final
    },
    onReply(data) {
      if (!data || !client.isLive()) return
      const { connect, vconsole, videos } = data as Switches
      switches = { connect, vconsole, videos }
      applySettings()
      notify(changeListeners, undefined)
    },
  })
  applySettings()

  const host: AgentHost = {
    ...client,
    options,
    settings: () => settings,
    switches: () => switches,
    onChange: (listener) => client.join(changeListeners, listener),
    onRecord: (listener) => client.join(recordListeners, listener),
    isCollecting: () => isChosen && client.isLive() && !client.link.isPaused() && !client.page.isPrivate(),
    emitFailure: foldStorms(client, (draft, view) => client.emit(withDebugIds(draft), view)),
    hasFailed: () => hasFailed,
    setRecording(recording) {
      isRecording = recording
    },
  }

  const loadScreenshot = lazyBundle<ReturnType<ScreenshotBundle>>('screenshot', host)
  const screenshot = async (description: string, view = host.page.view()) => {
    const take = host.isCollecting() && (await loadScreenshot())
    // The visitor may have moved on while the bundle was loading.
    if (take && host.page.view().common.pageKey === view.common.pageKey) await take(cut(description, LABEL_MAX), view)
  }

  const errors = startErrors(host)
  for (const start of COLLECTORS) attempt(() => start(host))
  startWhiteScreen(host, (level, view) => {
    void host.queue.flush()
    screenshot(WHITE_SCREEN_PICTURE + level, view).catch(() => {})
  })
  return { ...host, ...errors, screenshot: (description) => screenshot(`${description}`).catch(() => {}) }
}
