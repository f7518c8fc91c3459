import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { vi } from 'vitest'
import { findBrowser, whereToGet } from '../../scripts/browsers.mjs'
import { listen } from './http.js'

const PATIENCE_MS = 60_000
/** The key under which WebDriver gives an element. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf'

function pathOf(program: 'webkit' | 'xvfb'): string {
  const path = findBrowser(program)
  if (!path) throw new Error(whereToGet(program))
  return path
}

/** Programs in process groups of their own, so that what they start ends with them. */
function createPrograms() {
  const running = new Set<ChildProcess>()
  let output = ''
  // Xvfb removes its socket on this signal.
  const endAll = () => running.forEach(({ pid }) => process.kill(-pid!, 'SIGTERM'))
  process.once('exit', endAll)
  return {
    output: () => output,
    async start(path: string, args: string[], options: SpawnOptions = {}) {
      const child = spawn(path, args, { detached: true, ...options })
      await once(child, 'spawn')
      running.add(child.once('exit', () => running.delete(child)))
      child.stderr!.on('data', (text) => (output += text))
      return child
    },
    async stop() {
      process.off('exit', endAll)
      const exits = [...running].map((child) => once(child, 'exit'))
      endAll()
      await Promise.all(exits)
    },
  }
}

async function freePort(): Promise<string> {
  const server = await listen(() => {})
  server.stop()
  return new URL(server.origin).port
}

/** Starts WebKitGTK's browser on a display of its own, since it has no headless mode, and drives it by WebDriver. */
export async function launchWebKit() {
  const [driverPath, xvfbPath] = [pathOf('webkit'), pathOf('xvfb')]
  const home = mkdtempSync(join(tmpdir(), 'watchpost-webkit-'))
  const programs = createPrograms()
  const close = async () => {
    await programs.stop()
    rmSync(home, { recursive: true, force: true, maxRetries: 10 })
  }

  let base = ''
  async function ask(path: string, body?: object): Promise<any> {
    const reply = await fetch(base + path, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
    const { value } = (await reply.json()) as { value: any }
    if (!reply.ok) throw new Error(`WebDriver answered ${path} with "${value.error}": ${value.message}`)
    return value
  }

  try {
    const xvfb = await programs.start(xvfbPath, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'])
    const [display] = await once(createInterface(xvfb.stdout!), 'line', { signal: AbortSignal.timeout(PATIENCE_MS) })
    const port = await freePort()
    await programs.start(driverPath, [`--port=${port}`, '--host=127.0.0.1'], {
      stdio: ['ignore', 'ignore', 'pipe'],
      // Nothing of the user's desktop is passed on: no proxy, session bus or Wayland display.
      env: {
        PATH: process.env.PATH,
        HOME: home,
        XDG_RUNTIME_DIR: home,
        DISPLAY: `:${display}`,
        DBUS_SESSION_BUS_ADDRESS: 'disabled:',
        DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
        NO_AT_BRIDGE: '1',
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      },
    })
    base = `http://127.0.0.1:${port}`
    await vi.waitFor(() => ask('/status'), { timeout: PATIENCE_MS })
    const { sessionId } = await ask('/session', { capabilities: {} })
    base += `/session/${sessionId}`
  } catch (cause) {
    await close()
    throw new Error(`WebKit did not start:\n${programs.output()}`, { cause })
  }

  return {
    /** Waits for the page's load. */
    goto: (url: string): Promise<void> => ask('/url', { url }),
    /** Runs the body of a function in the page, and gives its result once that has settled. */
    run: (script: string): Promise<any> => ask('/execute/sync', { script, args: [] }),
    /** A real click, which the page sees as trusted. */
    async click(selector: string): Promise<void> {
      const element = await ask('/element', { using: 'css selector', value: selector })
      await ask(`/element/${element[ELEMENT]}/click`, {})
    },
    close,
  }
}

export type WebKit = Awaited<ReturnType<typeof launchWebKit>>
