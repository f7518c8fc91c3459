import { z } from 'zod'
import { LIVE_SOURCES, type Block, type BlockType, type Page, type SiteSettings } from '../../../protocol/blocks.js'
import { flag, media, number, oneOf, outsideLink, percent, text } from './values.js'

const several = <Item extends z.ZodType>(item: Item) => z.array(item).min(1, 'needs at least one item')
const texts = several(text)
const entries = <Shape extends z.ZodRawShape>(more: Shape) => several(z.strictObject({ title: text, text, ...more }))

function block<Type extends BlockType, Shape extends z.ZodRawShape>(type: Type, body: Shape) {
  const heading = { title: text.optional(), intro: text.optional(), note: text.optional() }
  return z.strictObject({ type: z.literal(type), ...heading, ...body })
}

const table = block('table', { columns: texts, rows: several(texts) }).superRefine(({ columns, rows }, context) => {
  rows.forEach((row, index) => {
    if (row.length === columns.length) return
    const message = `has ${row.length} cells for ${columns.length} columns`
    context.addIssue({ code: 'custom', path: ['rows', index], message })
  })
})

const chart = block('chart', {
  kind: oneOf(['bar', 'line', 'donut']),
  unit: text,
  labels: texts,
  series: several(z.strictObject({ name: text, values: several(number) })),
}).superRefine(({ labels, series }, context) => {
  series.forEach(({ values }, index) => {
    if (values.length === labels.length) return
    const message = `has ${values.length} values for ${labels.length} labels`
    context.addIssue({ code: 'custom', path: ['series', index, 'values'], message })
  })
})

const anyBlock = z.discriminatedUnion('type', [
  block('text', { paragraphs: texts }),
  block('feature', { image: media, paragraphs: texts, points: texts.optional() }),
  block('figures', { items: several(z.strictObject({ value: text, unit: text.optional(), label: text })) }),
  block('timeline', { items: entries({ when: text }) }),
  block('steps', { items: entries({}) }),
  block('cards', { items: entries({ image: media.optional(), to: text.optional() }) }),
  block('gallery', { items: entries({ image: media }) }),
  table,
  chart,
  block('progress', { items: entries({ percent }) }),
  block('checklist', { points: texts }),
  block('facts', { items: entries({}) }),
  block('faq', { items: entries({}) }),
  block('quote', { text, by: text }),
  block('callout', { text, label: text, to: text }),
  block('downloads', { items: entries({ file: media }) }),
  block('live', { source: oneOf(LIVE_SOURCES) }),
])

/** Stops compiling when the site gains a kind of block that is not checked here. */
type Checked = Block extends z.output<typeof anyBlock> ? Page : never

export const pageSchema: z.ZodType<Checked> = z.strictObject({ title: text, lead: text, blocks: several(anyBlock) })

export const textsSchema = z.record(z.string(), z.unknown())

export const settingsSchema: z.ZodType<SiteSettings> = z.strictObject({
  links: z.record(z.string(), outsideLink),
  hideHeaderOnScroll: flag.default(false),
})
