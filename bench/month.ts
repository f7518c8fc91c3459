/** A month of traffic of any size: the demo's, sent through the real ingest path, then copied inside the store. */
import { execFileSync } from 'node:child_process'
import { DAY_MS, HOUR_MS } from '../protocol/limits.js'
import { progressBar } from '../server/cli/progress.js'
import { openEmbedded } from '../server/platform/storage/embedded.js'
import { RECORD_COLUMNS, RECORD_SELECT } from '../server/records/recordRow.js'
import { openStore, type Store } from '../server/platform/storage/store.js'
import { CLI } from '../tests/support/serve.js'

export const PROJECT = 'monitor999'

/** Kept beside the data, so that a folder can be used again. */
export interface Month {
  to: number
  /** The demo's own records, kept in the table `seed`. */
  seedRecords: number
  copies: number
}

const SHIFT_MAX_MS = 3 * HOUR_MS
const SHIFTED = `time - toInt64(sipHash64(visitor, copy) % ${SHIFT_MAX_MS})`

const fresh = (text: string): string => `lower(hex(reinterpretAsFixedString(sipHash64(${text}, copy))))`

/** Each copy has its own people, sessions, ids and trace ids, and each person comes up to three hours earlier. */
const CHANGED: Partial<Record<(typeof RECORD_COLUMNS)[number], string>> = {
  id: fresh('id'),
  visitor: fresh('visitor'),
  session: fresh('session'),
  page_key: fresh('page_key'),
  user_id: "if(user_id = '', '', toString(1000000 + sipHash64(user_id, copy) % 9000000))",
  time: SHIFTED,
  received: `${SHIFTED} + sipHash64(page_key, copy) % 8000`,
  target: `if(type = 'VIDEOS_EVENT', ${fresh('target')}, target)`,
  data: `if(type = 'HTTP_LOG', replaceOne(data, JSONExtractString(data, 'traceId'), lower(hex(sipHash128(id, copy)))), data)`,
}

async function withStore<Result>(folder: string, use: (store: Store) => Promise<Result>): Promise<Result> {
  const store = await openStore(await openEmbedded(folder))
  return use(store).finally(() => store.close())
}

/** Each day is written as one part, which is how the store leaves a day once it is over. */
async function fillWithCopies(store: Store, copies: number, seedRecords: number): Promise<void> {
  const days = await store.rows<{ day: number }>(
    `SELECT DISTINCT intDiv(time, ${DAY_MS}) AS day FROM seed ORDER BY day`,
  )
  const show = progressBar(`Making ${(copies * seedRecords).toLocaleString('en')} records`, days.length)
  await store.run('TRUNCATE TABLE records')
  for (const [index, { day }] of days.entries()) {
    await store.run(
      `INSERT INTO records (${RECORD_SELECT})
       SELECT ${RECORD_COLUMNS.map((column) => CHANGED[column] ?? column).join(', ')}
       FROM seed ARRAY JOIN range(${copies}) AS copy
       WHERE time BETWEEN ${day * DAY_MS} AND ${(day + 1) * DAY_MS + SHIFT_MAX_MS} AND intDiv(${SHIFTED}, ${DAY_MS}) = ${day}
       SETTINGS max_execution_time = 0, max_memory_usage = 0, max_block_size = 500,
         min_insert_block_size_rows = 2000000, min_insert_block_size_bytes = 0`,
    )
    show(index + 1)
  }
}

/** Gives the folder's sample project about `records` records. */
export async function fillMonth(folder: string, records: number): Promise<Month> {
  const known = await withStore(folder, (store) => store.documents<Month>('benchmark').get('month'))
  if (!known)
    execFileSync(process.execPath, [CLI, 'demo', '--data', folder], { stdio: ['ignore', 'ignore', 'inherit'] })
  return withStore(folder, async (store) => {
    await store.run('CREATE TABLE IF NOT EXISTS seed ENGINE = MergeTree ORDER BY time AS SELECT * FROM records')
    const [seed] = await store.rows<{ to: number; seedRecords: number }>(
      'SELECT max(time) AS to, count() AS seedRecords FROM seed',
    )
    const month = known ?? { ...seed!, copies: 1 }
    const copies = Math.ceil(records / month.seedRecords)
    if (copies !== month.copies) await fillWithCopies(store, copies, month.seedRecords)
    await store.documents<Month>('benchmark').put('month', { ...month, copies })
    return { ...month, copies }
  })
}
