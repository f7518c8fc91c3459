import { joined } from '../core/lists.js'
import type { ClientOptions } from '../core/options.js'
import { DEFAULT_AGENT_SETTINGS, type AgentSettings, type ClientSettings } from '../protocol/settings.js'

type PageSettings = Pick<
  AgentSettings,
  'sampleRate' | 'httpBodies' | 'bodyLimit' | 'ignoreUrls' | 'ignoreErrors' | 'trace' | 'traceOrigins' | 'whiteScreen'
>

/** Where the project's settings and these differ, the stricter wins. */
export interface MonitorOptions extends ClientOptions, Partial<PageSettings> {
  /** `false` keeps this page from being recorded, whatever the project says. */
  replay?: boolean
  /**
   * Makes this a widget's agent, which runs beside the page's. Errors from scripts whose addresses hold one of these
   * fragments go to this project and version.
   */
  scripts?: string[]
}

const STRICTEST_FIRST = ['none', 'failed', 'all'] as const

export function mergeSettings(page: MonitorOptions, fromServer?: ClientSettings): ClientSettings {
  const server: ClientSettings = { ...DEFAULT_AGENT_SETTINGS, replay: 'off', ...fromServer }
  const lower = (name: 'sampleRate' | 'bodyLimit') => (page[name]! < server[name] ? +page[name]! : server[name])
  const both = (name: 'ignoreUrls' | 'ignoreErrors') => joined(page[name], server[name])
  return {
    ...server,
    sampleRate: lower('sampleRate'),
    bodyLimit: lower('bodyLimit'),
    httpBodies: STRICTEST_FIRST.find((mode) => mode === page.httpBodies || mode === server.httpBodies) || 'none',
    ignoreUrls: both('ignoreUrls'),
    ignoreErrors: both('ignoreErrors'),
    trace: server.trace && page.trace !== false,
    traceOrigins: server.traceOrigins.filter((origin) => page.traceOrigins?.includes(origin) ?? true),
    whiteScreen: server.whiteScreen && page.whiteScreen !== false,
    replay: page.replay === false ? 'off' : server.replay,
  }
}
