/** Sample traffic for the benchmarks, from the generator behind `watchpost demo`. */
import { DAY_MS } from '../protocol/limits.js'
import { planVisits, type SampleOptions } from '../server/cli/demo/plan.js'
import type { PlayedVisit } from '../server/cli/demo/uploads.js'
import { playVisit } from '../server/cli/demo/visit.js'

export function* sampleVisits(days: number, visitorsPerDay: number, now: number): Generator<PlayedVisit> {
  const sample: SampleOptions = { seed: 'bench', anchor: now, from: now - days * DAY_MS, to: now, visitorsPerDay }
  for (const visit of planVisits(sample)) {
    yield { userAgent: visit.visitor.device.userAgent, views: playVisit(visit, sample) }
  }
}
