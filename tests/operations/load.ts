import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { CHROME, encodeBatch } from '../support/wire.js'

const SENDERS = 4
const BATCH_SIZE = 25
const BATCHES_MAX = 4000

/** Pages that upload without pause and resend whatever was not acknowledged, as our clients do. */
export async function startLoad(origin: string, project: string) {
  const init = await fetch(`${origin}/wfMonitor/initCf`, {
    method: 'POST',
    body: JSON.stringify({ webMonitorId: project }),
  })
  const { signature } = (await init.json()).data
  const acknowledged = new Set<string>()
  const refusals: { status: number; retryAfter: string | null }[] = []
  let batches = 0
  let stopping = false

  async function deliver(records: { id: string }[], behind: number) {
    for (let attempt = 0; attempt < 1200; attempt++) {
      const reply = await fetch(`${origin}/wfMonitor/upLogs`, {
        method: 'POST',
        headers: { 'user-agent': CHROME },
        body: JSON.stringify(encodeBatch(project, records, Date.now() - behind, { signature, resent: attempt > 0 })),
      }).catch(() => undefined)
      await reply?.text().catch(() => '')
      if (reply?.ok) return records.forEach(({ id }) => acknowledged.add(id))
      refusals.push({ status: reply?.status ?? 0, retryAfter: reply?.headers.get('retry-after') ?? null })
      await sleep(100)
    }
    throw new Error('The collector never came back')
  }

  const senders = Array.from({ length: SENDERS }, async (_, sender) => {
    // Every other device has a clock an hour slow, so its records get a new time on each attempt.
    const behind = (sender % 2) * 3_600_000
    while (!stopping && batches++ < BATCHES_MAX) {
      const record = () => ({ id: randomUUID(), type: 'JS_ERROR', errorMessage: 'x', happenTime: Date.now() - behind })
      await deliver(Array.from({ length: BATCH_SIZE }, record), behind)
    }
  })

  return {
    acknowledged,
    refusals,
    /** Resolves once each batch that was begun has been acknowledged. */
    async finish() {
      stopping = true
      await Promise.all(senders)
    },
  }
}
