import { unescape } from 'node:querystring'
import { Readable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { ClickHouseLogLevel, createClient, type ClickHouseClient, type ClickHouseSettings } from '@clickhouse/client'
import { HOUR_MS, SECOND_MS } from '../../../protocol/limits.js'
import { DATABASE, SESSION_SETTINGS, failAsStore, parseRows, type Driver } from './driver.js'
import { joinLines } from './lines.js'
import { withLiterals } from './literals.js'

/** What ingest and sign-in wait for must fail soon, so that clients get their 503 and a hung socket is dropped. */
const URGENT_TIMEOUT_MS = 20_000
/** The server ends a query that runs too long, so a longer silence means that the connection is dead. */
const QUERY_TIMEOUT_MS = SESSION_SETTINGS.max_execution_time * SECOND_MS + URGENT_TIMEOUT_MS
const PLAIN_NAME = /^\w[\w-]*$/

/** An insert returns once a majority of each shard's replicas have it, and subqueries see every shard. */
const CLUSTER_SETTINGS = {
  distributed_foreground_insert: 1,
  insert_quorum: 'auto',
  distributed_product_mode: 'global',
}

function readAddress(address: string): { url: string; username?: string; password?: string; database: string } {
  const parsed = URL.canParse(address) ? new URL(address) : undefined
  // The address holds a password, so no message repeats it.
  if (!parsed?.protocol.startsWith('http')) {
    throw new Error('--clickhouse takes the HTTP address of a server, like http://user:password@host:8123/database')
  }
  const database = parsed.pathname.replaceAll('/', '') || DATABASE
  if (!PLAIN_NAME.test(database)) throw new Error('A database name may hold only letters, digits, _ and -.')
  return {
    url: parsed.origin,
    // Unlike decodeURIComponent, this takes a lone `%` in a pasted password for itself.
    username: unescape(parsed.username) || undefined,
    password: unescape(parsed.password) || undefined,
    database,
  }
}

async function ensureDatabase(client: ClickHouseClient, database: string, cluster?: string): Promise<void> {
  try {
    // An account that was given its database may not have the right to create one.
    const exists = await client.query({ query: `EXISTS DATABASE \`${database}\``, format: 'TabSeparated' })
    if ((await exists.text()).trim() === '1') return
    const where = cluster ? ` ON CLUSTER '${cluster}'` : ''
    await client.command({ query: `CREATE DATABASE IF NOT EXISTS \`${database}\`${where}` })
  } finally {
    await client.close()
  }
}

/** Reaches a ClickHouse server, or a cluster through one of its servers, over HTTP. */
export async function openRemote(address: string, cluster?: string): Promise<Driver> {
  if (cluster && !PLAIN_NAME.test(cluster)) throw new Error('A cluster name may hold only letters, digits, _ and -.')
  const { database, ...account } = readAddress(address)
  const connect = (options: { database?: string; request_timeout: number }): ClickHouseClient =>
    createClient({
      ...account,
      ...options,
      application: 'watchpost',
      log: { level: ClickHouseLogLevel.OFF },
      clickhouse_settings: { ...SESSION_SETTINGS, ...(cluster && CLUSTER_SETTINGS) } as unknown as ClickHouseSettings,
    })

  await ensureDatabase(connect({ request_timeout: URGENT_TIMEOUT_MS }), database, cluster).catch((cause: unknown) => {
    const { message, code } = cause as NodeJS.ErrnoException
    throw new Error(`ClickHouse at ${account.url} could not be used: ${message || code}`, { cause })
  })
  const urgent = connect({ database, request_timeout: URGENT_TIMEOUT_MS })
  const ordinary = connect({ database, request_timeout: QUERY_TIMEOUT_MS })
  // Deletions, backups and upgrades may rightly take many minutes.
  const patient = connect({ database, request_timeout: HOUR_MS })

  return {
    shared: true,
    cluster,
    async rows<Row>(...[sql, params, options]: Parameters<Driver['rows']>): Promise<Row[]> {
      const query = withLiterals(sql, params)
      return (options?.urgent ? urgent : options?.slow ? patient : ordinary)
        .query({ query, format: 'JSONEachRow', clickhouse_settings: { wait_end_of_query: 1 } })
        .then(async (result) => parseRows<Row>(await result.text()))
        .catch(failAsStore)
    },
    async run(sql, params) {
      const query = withLiterals(sql, params)
      await patient.command({ query, clickhouse_settings: { wait_end_of_query: 1 } }).catch(failAsStore)
    },
    async *stream(sql) {
      try {
        yield* (await patient.exec({ query: `${sql}\nFORMAT JSONCompactEachRow` })).stream as AsyncIterable<Buffer>
      } catch (cause) {
        failAsStore(cause)
      }
    },
    async insertLines(table, columns, lines) {
      await urgent
        .exec({
          query: `INSERT INTO ${table} (${columns.join(', ')}) FORMAT JSONCompactEachRow`,
          values: Readable.from([joinLines(lines)], { objectMode: false }),
          clickhouse_settings: { wait_end_of_query: 1 },
        })
        .then(({ stream }) => finished(stream.resume()))
        .catch(failAsStore)
    },
    async close() {
      await Promise.all([urgent.close(), ordinary.close(), patient.close()])
    },
  }
}
