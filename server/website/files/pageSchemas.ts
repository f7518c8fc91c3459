import { z } from 'zod'
import { LIVE_SOURCES, type Block, type BlockType, type Page, type SiteSettings } from '../../../protocol/blocks.js'
import { address, anyText, date, flag, link, media, number, oneOf, percent, saying, text, timeZone } from './values.js'

const several = <Item extends z.ZodType>(item: Item) =>
  z.array(item).refine((items) => items.length > 0, saying('needs at least one item.', '至少要有一项。'))
const texts = several(text)
const entries = <Shape extends z.ZodRawShape>(more: Shape) => several(z.strictObject({ title: text, text, ...more }))

function block<Type extends BlockType, Shape extends z.ZodRawShape>(type: Type, body: Shape) {
  const heading = { title: anyText.optional(), intro: anyText.optional(), note: anyText.optional() }
  return z.strictObject({ type: z.literal(type), ...heading, ...body })
}

const table = block('table', { columns: several(anyText), rows: several(several(anyText)) }).superRefine(
  ({ columns, rows }, context) => {
    rows.forEach((row, index) => {
      if (row.length === columns.length) return
      const complaint = saying(
        `has ${row.length} cells for ${columns.length} columns.`,
        `有 ${row.length} 格，但表格有 ${columns.length} 列。`,
      )
      context.addIssue({ code: 'custom', path: ['rows', index], ...complaint })
    })
  },
)

const chart = block('chart', {
  kind: oneOf(['bar', 'line', 'donut']),
  unit: anyText,
  labels: texts,
  series: several(z.strictObject({ name: text, values: several(number) })),
}).superRefine(({ labels, series }, context) => {
  series.forEach(({ values }, index) => {
    if (values.length === labels.length) return
    const complaint = saying(
      `has ${values.length} values for ${labels.length} labels.`,
      `有 ${values.length} 个数值，但 labels 有 ${labels.length} 项。`,
    )
    context.addIssue({ code: 'custom', path: ['series', index, 'values'], ...complaint })
  })
})

const anyBlock = z.discriminatedUnion('type', [
  block('text', { paragraphs: texts }),
  block('feature', { image: media, paragraphs: texts, points: texts.optional() }),
  block('figures', { items: several(z.strictObject({ value: text, unit: anyText.optional(), label: text })) }),
  block('timeline', { items: entries({ when: text }) }),
  block('steps', { items: entries({}) }),
  block('cards', { items: entries({ image: media.optional(), to: link.optional() }) }),
  block('gallery', { items: entries({ image: media }) }),
  table,
  chart,
  block('progress', { items: entries({ percent }) }),
  block('checklist', { points: texts }),
  block('facts', { items: entries({}) }),
  block('faq', { items: entries({}) }),
  block('quote', { text, by: text }),
  block('callout', { text, label: text, to: link }),
  block('downloads', { items: entries({ file: media }) }),
  block('live', { source: oneOf(LIVE_SOURCES) }),
])

/** Stops compiling when the site gains a kind of block that is not checked here. */
type Checked = Block extends z.output<typeof anyBlock> ? Page : never

export const pageSchema: z.ZodType<Checked> = z.strictObject({ title: text, lead: text, blocks: z.array(anyBlock) })

export const textsSchema = z.record(z.string(), z.unknown())

export const settingsSchema = z.strictObject({
  links: z.record(z.string(), address),
  hideHeaderOnScroll: flag.default(false),
  timeZone: timeZone.default('Asia/Shanghai'),
  /** Dates up to this day count as past, even on a server whose clock is behind. */
  publishedThrough: date.optional(),
}) satisfies z.ZodType<SiteSettings>

export type ContentSettings = z.output<typeof settingsSchema>
