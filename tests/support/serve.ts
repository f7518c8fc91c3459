import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { BrowserContext } from 'playwright-core'

export const CLI = fileURLToPath(new URL('../../dist/server/cli/main.js', import.meta.url))
export const ADMIN_PASSWORD = 'correct horse battery'

interface ServeOptions {
  /** A folder that outlives the server. Without it, a new one is made and removed. */
  data?: string
  port?: number
  args?: string[]
  env?: Record<string, string>
  /** A command that ends by replacing itself with the server's. */
  wrapper?: string[]
  /** Another build's command. */
  cli?: string
}

/** Starts the built `watchpost serve` on loopback, with an account `admin` and no rate limits. */
export async function serve({ data, port = 0, args = [], env = {}, wrapper = [], cli = CLI }: ServeOptions = {}) {
  const folder = data ?? mkdtempSync(join(tmpdir(), 'watchpost-'))
  const token = randomUUID()
  const defaults = { WATCHPOST_API_TOKEN: token, WATCHPOST_ADMIN_PASSWORD: ADMIN_PASSWORD, WATCHPOST_RATE_LIMIT: '0' }
  const [command, ...words] = [...wrapper, process.execPath, cli, 'serve', '--port', String(port), '--data', folder]
  const child = spawn(command!, [...words, ...args], {
    env: { ...process.env, ...defaults, ...env },
  })
  const exited = once(child, 'exit')
  const killOnExit = () => child.kill('SIGKILL')
  process.once('exit', killOnExit)

  let output = ''
  const origin = await new Promise<string>((resolve, reject) => {
    const read = (chunk: Buffer) => {
      output += chunk
      const address = /running at (http:\/\/\S+)\s/.exec(output)?.[1]
      if (address) resolve(address)
    }
    child.stdout.on('data', read)
    child.stderr.on('data', read)
    child.once('close', () => reject(new Error(`The server did not start:\n${output}`)))
  })

  /** Calls `/api/v1` with full access, and throws unless it succeeds. */
  async function api(path: string, body?: unknown, method = body === undefined ? 'GET' : 'POST'): Promise<any> {
    const reply = await fetch(`${origin}/api/v1${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, ...(body !== undefined && { 'content-type': 'application/json' }) },
      body: body === undefined ? undefined : JSON.stringify(body),
    })
    const text = await reply.text()
    if (!reply.ok) throw new Error(`${method} ${path} answered ${reply.status}: ${text}`)
    return text ? JSON.parse(text) : undefined
  }

  return {
    origin,
    token,
    folder,
    pid: child.pid!,
    api,
    /** Everything that the server has printed. */
    output: () => output,
    async records(project: string, type = ''): Promise<any[]> {
      const all = []
      for (let cursor = ''; cursor !== null;) {
        const page = await api(`/projects/${project}/records?limit=1000&type=${type}&cursor=${cursor}`)
        all.push(...page.records)
        cursor = page.nextCursor
      }
      return all
    },
    async signIn(context: BrowserContext, username = 'admin', password = ADMIN_PASSWORD) {
      const reply = await context.request.post(`${origin}/api/v1/session`, { data: { username, password } })
      if (!reply.ok()) throw new Error(`Sign-in answered ${reply.status()}`)
    },
    /** Gives the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
      child.kill(signal)
      const [code] = await exited
      process.off('exit', killOnExit)
      if (!data) rmSync(folder, { recursive: true, force: true })
      return code
    },
  }
}

export type Served = Awaited<ReturnType<typeof serve>>
