import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Session, drainPending } from 'chdb'
import { createLock } from '../../server/platform/storage/pool.js'
import { listen } from './http.js'

export const TEST_CLUSTER = 'one_shard'

/** The engine takes a replica at its own address and port for itself, and so opens no connection. */
const config = (port: string) => `<clickhouse><tcp_port>${port}</tcp_port><remote_servers><${TEST_CLUSTER}>
  <shard><replica><host>127.0.0.1</host><port>${port}</port></replica></shard>
</${TEST_CLUSTER}></remote_servers></clickhouse>`

const NOT_SETTINGS = ['query', 'query_id', 'database', 'default_format', 'wait_end_of_query']

/** Replication needs Keeper, which the embedded engine lacks. Such a statement is parsed whole, then run without. */
function withoutReplication(sql: string): string {
  return sql.replace(` ON CLUSTER '${TEST_CLUSTER}'`, '').replace(/Replicated(\w+)\('[^']*', '\{replica\}',? ?/, '$1(')
}

/**
 * ClickHouse's HTTP interface, as far as our remote driver uses it, over the embedded engine.
 * It stands in for a server where none can be installed.
 */
export async function startClickHouseFront() {
  const server = await listen((request, response) => void answer(request, response).catch(() => response.destroy()))
  const folder = mkdtempSync(join(tmpdir(), 'watchpost-front-'))
  writeFileSync(join(folder, 'config.xml'), config(new URL(server.origin).port))
  const session = new Session(join(folder, 'data'), { connectionArgs: [`--config-file=${join(folder, 'config.xml')}`] })
  const inTurn = createLock()
  let fault: 'refuse' | 'lose-reply' | undefined

  async function execute(query: URLSearchParams, body: Buffer): Promise<Uint8Array | string> {
    const settings = [...query].filter(([name]) => !NOT_SETTINGS.includes(name))
    await session.queryAsync(`USE \`${query.get('database') ?? 'default'}\``)
    await session.queryAsync(`SET ${settings.map(([name, value]) => `${name} = '${value}'`).join(', ')}`)
    const [, table, columns] = /^INSERT INTO (\w+) \((.*)\) FORMAT/.exec(query.get('query') ?? '') ?? []
    if (table) {
      await session.insert({ table, columns: columns!.split(', '), values: body, format: 'JSONCompactEachRow' })
      return ''
    }
    const [, sql, format = query.get('default_format') ?? 'TabSeparated'] = /^(.*?)(?:\s+FORMAT (\w+))?$/s.exec(
      body.toString(),
    )!
    if (sql!.includes(' ON CLUSTER ')) await session.queryAsync(`EXPLAIN AST ${sql}`)
    return (await session.queryAsync(withoutReplication(sql!), { format })).bytes()
  }

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const body = Buffer.concat(await request.toArray())
    if (fault === 'refuse') return request.socket.resetAndDestroy()
    const { searchParams } = new URL(request.url!, 'http://front')
    try {
      const result = await inTurn(() => execute(searchParams, body))
      if (fault === 'lose-reply' && searchParams.has('query')) request.socket.resetAndDestroy()
      else response.end(result)
    } catch (error) {
      response.writeHead(500).end((error as Error).message)
    }
  }

  return {
    url: server.origin,
    /** `refuse` drops every request; `lose-reply` stores each insert and then drops its connection. */
    fail: (kind: typeof fault) => void (fault = kind),
    async stop() {
      server.stop()
      await inTurn(drainPending)
      session.close()
      rmSync(folder, { recursive: true, force: true })
    },
  }
}
