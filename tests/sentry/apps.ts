/** A page and a server that use Sentry's real SDKs, minified and with their source maps uploaded by the plugin. */
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { watchpost } from '../../plugin/esbuild.js'
import type { Served } from '../support/serve.js'

const SOURCES = {
  'cart.js': `export function total(cart) {
  return cart.lines.length
}
export function checkout() {
  try {
    total({})
  } catch (cause) {
    throw new Error('Checkout failed', { cause })
  }
}`,
  'page.js': `import * as Sentry from '@sentry/browser'
import { checkout } from './cart.js'
Sentry.init({ ...window.options, release: '2.0.0', environment: 'staging' })
window.Sentry = Sentry
window.faults = {
  checkout,
  gather() { throw new AggregateError([new RangeError('First'), new Error('Second')], 'Both failed') },
  rejectText: () => void Promise.reject('Out of stock'),
  rejectObject: () => void Promise.reject({ code: 'E_CARD' }),
  offline: () => void fetch('/dropped'),
  noMessage() { throw new RangeError() },
  badSelector: () => document.querySelector('<'),
}
document.querySelector('button').addEventListener('click', checkout)`,
  'server.js': `import { createServer } from 'node:http'
import * as Sentry from '@sentry/node'
import { checkout } from './cart.js'
Sentry.init({ dsn: process.env.DSN, release: '5.1.0', tracesSampleRate: Number(process.env.TRACES) || undefined })
const server = createServer((request, reply) => {
  try {
    if (request.url === '/api/pay') checkout()
  } catch (error) {
    Sentry.captureException(error, { user: { id: 'ann' } })
    reply.statusCode = 500
  }
  reply.end()
}).listen(0, '127.0.0.1', () => process.send(server.address().port))
process.on('message', async () => {
  for (let i = 0; i < 100; i++) Sentry.addBreadcrumb({ message: 'Step ' + i, data: { note: 'long '.repeat(100) } })
  await Sentry.flush()
  setTimeout(() => { throw new Error('Out of memory') })
})`,
}

export function writeApps(folder: string): void {
  mkdirSync(join(folder, 'src'))
  symlinkSync(fileURLToPath(new URL('../../node_modules', import.meta.url)), join(folder, 'node_modules'))
  for (const [name, source] of Object.entries(SOURCES)) writeFileSync(join(folder, 'src', name), source)
}

/** Gives the path of the built script. */
export async function buildApp(folder: string, name: 'page' | 'server', server: Served, project: string) {
  const outfile = join(folder, 'dist', `${name}.mjs`)
  await build({
    absWorkingDir: folder,
    entryPoints: [`src/${name}.js`],
    outfile,
    bundle: true,
    minify: true,
    ...(name === 'server' && { platform: 'node', format: 'esm', packages: 'external' }),
    plugins: [watchpost({ url: server.origin, project, token: server.token })],
  })
  return outfile
}
