// Durable ingest beside bare Fastify on the same bodies, then an overload.
// The targets are a quarter of the bare rate, 400 MB of memory when idle, and 1 GB under load.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { serve } from '../tests/support/serve.js'
import { MB, describeMachine, median, residentBytes, withPeakMemory } from './measure.js'
import { sampleBatches, sendAll, signatureOf, toRequests, type Batch, type Outcome } from './uploads.js'

const RECORDS = 400_000
const ROUNDS = 3
const CONNECTIONS = 512
const ROUND_MS = 25_000
const OVERLOAD = { connections: 400, batchesPerUpload: 100, uploads: 1200 }

const rate = ({ acknowledged, seconds }: Outcome): number => Math.round(acknowledged / seconds)

/** Uploads of about 2,000 records, so that far more arrive at once than the queue may hold. */
function enlarged(batches: Batch[]): Batch[] {
  return Array.from({ length: batches.length / OVERLOAD.batchesPerUpload }, (_, index) => {
    const parts = batches.slice(index * OVERLOAD.batchesPerUpload, (index + 1) * OVERLOAD.batchesPerUpload)
    const records = parts.reduce((sum, part) => sum + part.records, 0)
    return { userAgent: parts[0]!.userAgent, entries: parts.flatMap(({ entries }) => entries), records }
  })
}

const server = await serve()
const bare = spawn(process.execPath, [fileURLToPath(new URL('bareFastify.mjs', import.meta.url))])
try {
  const bareOrigin = String((await once(bare.stdout, 'data'))[0]).trim()
  const batches = sampleBatches(RECORDS)
  await sleep(3000)
  const idle = residentBytes(server.pid)

  async function requestsFor(of: Batch[]) {
    const { id } = await server.api('/projects', { name: 'Benchmark' })
    return toRequests(of, id, await signatureOf(server.origin, id))
  }

  const rounds = []
  for (let round = 0; round < ROUNDS; round++) {
    const requests = await requestsFor(batches)
    const theirs = await sendAll(bareOrigin, requests, CONNECTIONS, ROUND_MS)
    const [ours, peak] = await withPeakMemory(server.pid, () => sendAll(server.origin, requests, CONNECTIONS, ROUND_MS))
    rounds.push({
      'bare records/s': rate(theirs),
      'Watchpost records/s': rate(ours),
      ratio: Number((rate(ours) / rate(theirs)).toFixed(3)),
      'peak MB': Math.round(peak / MB),
      replies: JSON.stringify(ours.statuses),
    })
    // Merges of this round's parts should not slow the yardstick's next.
    await sleep(5000)
  }
  console.log(`Ingest on ${describeMachine()}`)
  console.table(rounds)
  console.log(`Median ratio ${median(rounds.map(({ ratio }) => ratio))}; idle ${Math.round(idle / MB)} MB`)

  const large = await requestsFor(enlarged(batches))
  const flood = Array.from({ length: OVERLOAD.uploads }, (_, i) => large[i % large.length]!)
  const [overload, peak] = await withPeakMemory(server.pid, () =>
    sendAll(server.origin, flood, OVERLOAD.connections, ROUND_MS),
  )
  console.log(`Overload: replies ${JSON.stringify(overload.statuses)}, peak ${Math.round(peak / MB)} MB`)
} finally {
  bare.kill()
  await server.stop()
}
