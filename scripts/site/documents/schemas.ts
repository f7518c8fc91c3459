import { z } from 'zod'
import { count, flag, media, number, oneOf, text } from '../../../server/website/files/values.js'
import { isPeriod } from './periods.js'

const period = text.refine(isPeriod, 'must be a year, a month or the first months of a year: 2026, 2026-11 or 2026-9M')

/** `sources/figures.yaml` */
export const figuresSchema = z.strictObject({
  units: z.record(z.string(), z.strictObject({ name: text, decimals: count.default(0), large: flag.default(false) })),
  figures: z.record(
    z.string(),
    z.strictObject({ label: text, unit: text, value: number.optional(), values: z.record(period, number).default({}) }),
  ),
})

const exhibit = z.strictObject({
  show: oneOf(['table', 'history', 'bars', 'shares', 'tiles']),
  title: text.optional(),
  figures: z.array(text).min(1, 'needs at least one item'),
  periods: count.default(1),
  totals: z.array(text).default([]),
  change: flag.default(false),
  note: text.optional(),
})

/** `sources/parts.yaml` */
export const partsSchema = z.strictObject({
  exhibits: z.record(z.string(), exhibit),
  passages: z.record(z.string(), text),
})

/** `sources/words.yaml` */
export const wordsSchema = z.record(
  z.enum([
    'company',
    'sample',
    'contents',
    'issuer',
    'unit',
    'period',
    'change',
    'role',
    'duties',
    'up',
    'down',
    'unchanged',
    'points',
  ]),
  text,
)

/** `sources/documents/NAME.yaml` */
export const documentSchema = z.strictObject({
  period,
  cover: media.optional(),
  reference: text,
  body: text,
})

export type FigureFile = z.output<typeof figuresSchema>
export type Unit = FigureFile['units'][string]
export type ExhibitSource = z.output<typeof exhibit>
export type Parts = z.output<typeof partsSchema>
export type Words = z.output<typeof wordsSchema>
