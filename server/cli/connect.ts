import { existsSync } from 'node:fs'
import type { Command } from 'commander'
import type { ApiFailure } from '../../protocol/apiFailure.js'
import { newSecret } from '../platform/secrets.js'
import { flag, httpUrl, openChosenStore, secretVariable, withStoreOptions, type StoreOptions } from './options.js'
import { readServerNote, type ServerAddress } from './serverNote.js'

export interface ServerOptions extends StoreOptions {
  url?: string
}

export interface Server extends ServerAddress {
  /** Calls a path under `/api/v1`, with a JSON body or none. A failure throws the server's own message. */
  call(method: string, path: string, body?: unknown): Promise<Response>
}

export function withServerOptions(command: Command): Command {
  return withStoreOptions(command).addOption(
    flag('--url <url>', 'a running server to use instead, with its token in WATCHPOST_API_TOKEN').argParser(httpUrl),
  )
}

/** For commands that would make an empty store out of a mistyped folder, and then report on that. */
export function checkDataExists({ url, clickhouse, data }: ServerOptions): void {
  if (!url && !clickhouse && !existsSync(data)) throw new Error(`There is no data folder ${data}. Name it with --data.`)
}

function reach({ origin, token }: ServerAddress): Server {
  return {
    origin,
    token,
    async call(method, path, body) {
      const reply = await fetch(`${origin}/api/v1${path}`, {
        method,
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: body === undefined ? undefined : JSON.stringify(body),
      }).catch((cause: unknown) => {
        throw new Error(`No server answered at ${origin}.`, { cause })
      })
      if (reply.ok) return reply
      const failure = (await reply.json().catch(() => undefined)) as ApiFailure | undefined
      throw new Error(failure?.error?.message ?? `${origin} answered ${reply.status}.`)
    },
  }
}

/**
 * Gives a command a server to talk to: the one at `--url`, the one running on the data folder,
 * or else one started on loopback for just this command. So each command is written once, over HTTP.
 */
export async function withServer<Result>(
  options: ServerOptions,
  use: (server: Server) => Promise<Result>,
): Promise<Result> {
  if (options.url) {
    const token = secretVariable('WATCHPOST_API_TOKEN')
    if (!token) throw new Error('--url needs a token in WATCHPOST_API_TOKEN.')
    return use(reach({ origin: options.url, token }))
  }
  const running = !options.clickhouse && readServerNote(options.data)
  if (running) return use(reach(running))

  const { createApp } = await import('../app.js')
  const store = await openChosenStore(options)
  const token = newSecret()
  const settings = { localToken: token, site: false, backgroundWork: false, rateLimit: 0 }
  const app = await createApp({ store, settings })
  try {
    return await use(reach({ origin: await app.listen({ port: 0, host: '127.0.0.1' }), token }))
  } finally {
    await app.close()
    await store.close()
  }
}
