import { cleanAddress } from '../core/address.js'
import { afterHook } from '../core/beforeSend.js'
import { keepClicks } from '../core/clicks.js'
import { startClient, type Draft } from '../core/client.js'
import { withTags } from '../core/context.js'
import { attempt, explain, notify, type Listeners } from '../core/guard.js'
import { flushAround, lazyBundle } from '../core/lazy.js'
import { joined } from '../core/lists.js'
import { watchPasswords } from '../core/mask.js'
import type { Resolved } from '../core/options.js'
import type { View } from '../core/page.js'
import { RECORDING_FLUSH_TICKS, VITALS_VIEWS_KEPT } from '../protocol/agent.js'
import { EARLY_CALLS_MAX, TICK_MS } from '../protocol/clients.js'
import { isFailure } from '../protocol/failure.js'
import { LABEL_MAX } from '../protocol/limits.js'
import type { ClientRecord, RecordType } from '../protocol/records.js'
import { cut } from '../protocol/text.js'
import { MONITOR_INIT_PATH, MONITOR_UPLOAD_PATH, type Switches } from '../protocol/wire.js'
import { isSampled, passesSettings } from './admission.js'
import { startBreadcrumbs, type AddBreadcrumb } from './breadcrumbs.js'
import { debugIdsFor } from './describeError.js'
import { startErrors, type ErrorReporter } from './errors.js'
import type { AgentHost, ScreenshotBundle, Span } from './host.js'
import { startCalls } from './http/call.js'
import { startFetch } from './http/fetch.js'
import { startXhr } from './http/xhr.js'
import { mergeSettings, type MonitorOptions } from './options.js'
import { startPageViews } from './pageViews.js'
import { startCspViolations } from './resources.js'
import { foldStorms } from './storms.js'
import { followSwitches } from './switches.js'
import { redactText } from './textFields.js'
import { pageAgent, routesOfPage } from './widgets.js'

export interface Agent extends AgentHost, ErrorReporter {
  addBreadcrumb: AddBreadcrumb
}

function startHttp(host: AgentHost): void {
  const calls = startCalls(host)
  for (const start of [startFetch, startXhr]) attempt(() => start(host, calls))
}

/** Gives a function that tells of the bundle's arrival, while that is awaited. */
function startLater(host: AgentHost): () => Promise<unknown> | false {
  let isHere = false
  const load = lazyBundle('later', host, () => (isHere = true))
  const loadIfWanted = () => !isHere && host.isCollecting() && load()
  host.onView(loadIfWanted)
  host.onChange(loadIfWanted)
  return loadIfWanted
}

const COLLECTORS = [watchPasswords, startPageViews, startHttp, startCspViolations, followSwitches]

/** What describes somebody's view of the page, and so says nothing in a hidden frame. */
const OF_A_VIEW: RecordType[] = ['CUSTOMER_PV', 'CUS_LEAVE', 'PAGE_LOAD', 'WEB_VITAL', 'WHITE_SCREEN']

function isUrgent(record: ClientRecord): boolean {
  return isFailure(record) || OF_A_VIEW.includes(record.type) || record.type === 'CSP_VIOLATION'
}

function withDebugIds(draft: Draft): Draft {
  if (draft.type !== 'JS_ERROR') return draft
  return { ...draft, debugIds: debugIdsFor(joined(draft.errorStack, draft.innerErrors).join('\n')) }
}

export function startAgent(options: Resolved<MonitorOptions>): Agent {
  const isWidget = !!options.scripts
  const changeListeners: Listeners<void> = new Set()
  const recordListeners: Listeners<ClientRecord> = new Set()
  let settings = mergeSettings(options)
  let switches: Switches = {}
  let isChosen = true
  let isRecording = false
  const failures: ClientRecord[] = []

  const applySettings = () => {
    settings = mergeSettings(options, client.link.config())
    // Someone whom support is watching is monitored whatever their draw.
    isChosen = switches.connect === 'on' || !!switches.videos || isSampled(settings, client.store, options.platform)
  }

  const client = startClient(options, {
    name: 'monitor',
    idField: 'webMonitorId',
    initPath: MONITOR_INIT_PATH,
    uploadPath: MONITOR_UPLOAD_PATH,
    period: () => (isRecording ? RECORDING_FLUSH_TICKS : settings.flushTicks) * TICK_MS,
    isUrgent,
    admits: (record): boolean =>
      isChosen &&
      (record.type !== 'CONSOLE_LOG' || switches.connect === 'on') &&
      passesSettings(record, settings, client.page),
    finish(record) {
      // A widget that shares the page's project leaves the views to the page.
      const isViewless = client.page.isUnseen() || (isWidget && pageAgent()?.project === options.project)
      if (isViewless && OF_A_VIEW.includes(record.type)) return
      if (isWidget) record.tags = withTags(undefined, options.tags)
      const final = afterHook(options, redactText(record))
      if (!final) return
      if (isFailure(final) && failures.length < EARLY_CALLS_MAX) failures.push(final)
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

  const spans: Span[] = []
  client.onView((view) => spans.push({ view, start: client.clock.elapsed() }) > VITALS_VIEWS_KEPT && spans.shift())

  const screenshot = async (description: string, view: View) => {
    const take = host.isCollecting() && (await loadScreenshot())
    // The visitor may have moved on while the bundle was loading.
    if (take && host.page.view().common.pageKey === view.common.pageKey) await take(cut(description, LABEL_MAX), view)
  }

  const host: AgentHost = {
    ...client,
    options,
    tools: { attempt, cleanAddress, debugIdsFor, lazyBundle },
    onClick: keepClicks(client),
    clickPaths: new WeakMap(),
    first: spans[0]!,
    spans,
    failures,
    settings: () => settings,
    switches: () => switches,
    onChange: (listener) => client.join(changeListeners, listener),
    onRecord: (listener) => client.join(recordListeners, listener),
    isCollecting: () => isChosen && client.isLive() && !client.link.isPaused() && !client.page.isPrivate(),
    emitFailure: foldStorms(client, (draft, view) => client.emit(withDebugIds(draft), view)),
    hasFailed: () => failures.length > 0,
    screenshot: (description, view = client.page.view()) => screenshot(`${description}`, view).catch(explain),
    setRecording(recording) {
      isRecording = recording
    },
  }
  const loadScreenshot = lazyBundle<ReturnType<ScreenshotBundle>>('screenshot', host)

  if (isWidget) host.join(host.page.members, () => routesOfPage(host))
  const errors = startErrors(host)
  for (const start of isWidget ? [startPageViews] : COLLECTORS) attempt(() => start(host))
  const awaitLater = isWidget ? undefined : startLater(host)

  return {
    ...host,
    ...errors,
    addBreadcrumb: startBreadcrumbs(host),
    async flush() {
      // On a first visit, replies wait for the settings by which they are judged.
      if (!host.link.config() && !host.link.isPaused()) await host.link.ask()
      await flushAround(host.flush, awaitLater?.())
    },
  }
}
