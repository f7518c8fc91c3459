/** What the tools have in common. */
import { z } from 'zod'
import { ID_MAX, LABEL_MAX } from '../../../protocol/limits.js'
import { RANGE_PRESETS } from '../../../protocol/ranges.js'
import { FILTER_OPS } from '../../../protocol/reports/dimensions.js'
import { typedChoice } from '../../platform/http/typed.js'
import type { View } from '../../query/view.js'

export interface Asker {
  now: number
  /** What links begin with. */
  address: string
  /** Reads a path under `/api/v1`. A refusal throws the API's message, which the SDK gives as the tool's error. */
  get<Reply>(segments: string[], query?: Record<string, string | number | boolean | undefined>): Promise<Reply>
}

export const READ_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false }

/** It becomes one segment of a path, which dots alone would not be. */
export const id = z.string().trim().max(ID_MAX).regex(/[^.]/, 'must be an id')

const time = z.union([z.string(), z.number()]).optional()

const filter = z.strictObject({
  by: z.string().describe('A dimension, like version, env, browser, page or tag:NAME. list_explore_options gives all.'),
  op: typedChoice(FILTER_OPS).prefault('is'),
  value: z.union([z.string(), z.number(), z.boolean()]),
})

export const project = id.describe('A project id from list_projects, like monitor7.')

/** The arguments that `readView` reads. */
export const VIEW = {
  project,
  range: typedChoice(RANGE_PRESETS).optional().describe('Default: 24h.'),
  from: time.describe('Instead of range: an ISO 8601 time, or epoch milliseconds.'),
  to: time.describe('Likewise. Default: now.'),
  tz: z.string().max(LABEL_MAX).optional().describe('An IANA zone, in which days are cut. Default: UTC.'),
  filters: z.array(filter).optional().describe('Only what passes all of these is counted.'),
  bots: z.boolean().optional().describe('Count bots too. Default: false.'),
}

export const isoTime = (at: number): string => new Date(at).toISOString()

export const periodOf = ({ from, to }: View): object => ({ from: isoTime(from), to: isoTime(to) })
