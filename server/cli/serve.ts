import type { AddressInfo } from 'node:net'
import { resolve } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import type { FastifyInstance } from 'fastify'
import { TABS_PER_ADDRESS } from '../../protocol/limits.js'
import { PLACE_PROXIES, type PlaceProxy } from '../../protocol/places.js'
import { newSecret } from '../platform/secrets.js'
import { createApp } from '../app.js'
import { redirectUriAt } from '../features/sso/feature.js'
import { tidy } from '../platform/http/typed.js'
import { DEFAULT_SETTINGS, type Settings } from '../platform/settings.js'
import type { Store } from '../platform/storage/store.js'
import {
  byteSize,
  flag,
  openChosenStore,
  secretVariable,
  wholeNumber,
  withStoreOptions,
  type StoreOptions,
} from './options.js'
import { checkSiteFits, servableUrl } from './publicUrl.js'
import { leaveServerNote } from './serverNote.js'
import { ssoSettings, withSsoOptions, type SsoOptions } from './ssoOptions.js'

/** After this long, shutdown stops waiting for clients that are still sending. They were not acknowledged. */
const SLOW_CLIENT_MS = 8000
/** After this long, it stops waiting for a store that hangs. */
export const GIVE_UP_MS = 25_000

interface ServeOptions extends StoreOptions, SsoOptions {
  port: number
  host: string
  site: boolean
  content?: string
  rateLimit: number
  trustProxy?: string
  locationFile?: string
  locationHeaders?: PlaceProxy
  publicUrl?: string
  maxDisk?: number
}

/** Both `WATCHPOST_NO_SITE=1` and `WATCHPOST_SITE=0` say what the flag says. */
function siteIsOff(): boolean {
  const read = (name: string): string => tidy(process.env[name] ?? '')
  return /^(1|true|yes|on)$/i.test(read('WATCHPOST_NO_SITE')) || /^(0|false|no|off)$/i.test(read('WATCHPOST_SITE'))
}

function placeProxy(typed: string): PlaceProxy {
  const proxy = PLACE_PROXIES.find((name) => name === tidy(typed).toLowerCase())
  if (!proxy) throw new InvalidArgumentError(`Give one of ${PLACE_PROXIES.join(', ')}.`)
  return proxy
}

function toSettings({
  site,
  content,
  rateLimit,
  trustProxy = '',
  locationFile,
  locationHeaders,
  publicUrl,
  maxDisk,
}: ServeOptions): Partial<Settings> {
  return {
    rateLimit,
    publicUrl,
    maxDiskBytes: maxDisk,
    site: site && !siteIsOff(),
    contentFolder: content ? resolve(content.trim()) : DEFAULT_SETTINGS.contentFolder,
    trustProxy: tidy(trustProxy)
      .split(/[\s,]+/)
      .filter(Boolean),
    locationFile: locationFile && resolve(locationFile.trim()),
    locationHeaders,
    apiToken: secretVariable('WATCHPOST_API_TOKEN'),
    adminPassword: secretVariable('WATCHPOST_ADMIN_PASSWORD'),
  }
}

async function listen(app: FastifyInstance, { port, host }: ServeOptions): Promise<string> {
  try {
    await app.listen({ port, host })
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause
    throw new Error(`Port ${port} is in use. Choose another with --port or WATCHPOST_PORT.`, { cause })
  }
  const shown = host === '0.0.0.0' || host === '::' ? 'localhost' : host.includes(':') ? `[${host}]` : host
  return `http://${shown}:${(app.server.address() as AddressInfo).port}`
}

function drainOnSignal(app: FastifyInstance, store: Store): void {
  let closing: Promise<void> | undefined
  async function close(): Promise<void> {
    setTimeout(() => app.server.closeAllConnections(), SLOW_CLIENT_MS)
    setTimeout(() => {
      console.error('watchpost: the store did not finish in time. All that was acknowledged is stored.')
      process.exit(1)
    }, GIVE_UP_MS)
    await app.close()
    await store.close()
    process.exit(0)
  }
  for (const signal of ['SIGTERM', 'SIGINT'] as const) process.on(signal, () => void (closing ??= close()))
}

async function serve(options: ServeOptions): Promise<void> {
  const chosen = { ...toSettings(options), sso: ssoSettings(options, secretVariable('WATCHPOST_OIDC_CLIENT_SECRET')) }
  checkSiteFits(chosen)
  const store = await openChosenStore(options)
  const localToken = newSecret()
  const app = await createApp({ store, settings: { ...chosen, localToken } })
  const { accounts, settings } = app.services
  const setupToken = await accounts.issueSetupToken()
  const origin = await listen(app, options)
  if (!options.clickhouse) leaveServerNote(options.data, { origin, token: localToken })
  drainOnSignal(app, store)

  const base = settings.publicUrl ?? origin
  const lines = [`Watchpost is running at ${origin}`, `  Dashboard  ${base}/admin/`]
  if (settings.site) lines.push(`  Website    ${base}/`)
  if (settings.sso) {
    lines.push(
      '',
      `For single sign-on, register this redirect URI with ${settings.sso.issuer}`,
      `  ${redirectUriAt(base)}`,
    )
  }
  if (setupToken) {
    lines.push('', 'Create the first admin with this one-time link:', `  ${base}/admin/welcome#token=${setupToken}`)
  }
  console.log(lines.join('\n'))
}

export function serveCommand(): Command {
  return withSsoOptions(withStoreOptions(new Command('serve')))
    .description('run the collector, the dashboard and the website')
    .addOption(flag('--port <number>', 'port to listen on').argParser(wholeNumber(65_535)).default(8710))
    .addOption(flag('--host <address>', 'address to listen on').argParser(tidy).default('127.0.0.1'))
    .addOption(
      flag('--public-url <url>', 'where people reach this server, with its path if it has one').argParser(servableUrl),
    )
    .addOption(flag('--trust-proxy <addresses>', 'proxy addresses or ranges whose forwarding headers are believed'))
    .addOption(flag('--location-file <path>', 'an .mmdb file to work out locations from, in place of the bundled one'))
    .addOption(
      flag(
        '--location-headers <proxy>',
        `believe a trusted proxy's location headers: ${PLACE_PROXIES.join(', ')}`,
      ).argParser(placeProxy),
    )
    .addOption(
      flag('--rate-limit <number>', 'uploads a minute from one address to one project; 0 lifts rate limits')
        .argParser(wholeNumber(1e9))
        .default(DEFAULT_SETTINGS.rateLimit, `enough for ${TABS_PER_ADDRESS} busy tabs`),
    )
    .addOption(flag('--max-disk <size>', 'drop the oldest days of records above this, like 20GB').argParser(byteSize))
    .addOption(flag('--content <folder>', "the website's content"))
    .addOption(new Option('--no-site', 'run without the website and its API (env: WATCHPOST_NO_SITE=1)'))
    .action(serve)
}
