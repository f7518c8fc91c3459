import { z } from 'zod'
import { ARTICLE_TYPES, EVENT_TYPES, type ArticleBlock } from '../../../protocol/content.js'
import { date, flag, media, oneOf, text, typeCode } from './values.js'

/** Each line is a paragraph, unless it starts with `## ` (a heading) or `- ` (an item of a list). */
function readBody(body: string): ArticleBlock[] {
  const blocks: ArticleBlock[] = []
  for (const line of body.split('\n')) {
    const [, mark, words = ''] = /^(?:(#+|-)\s+)?(.*)$/s.exec(line.trim()) ?? []
    const last = blocks.at(-1)
    if (!words) continue
    if (mark !== '-') blocks.push({ type: mark ? 'heading' : 'paragraph', text: words })
    else if (last?.type === 'list') last.items.push(words)
    else blocks.push({ type: 'list', items: [words] })
  }
  return blocks
}

export const articleSchema = z
  .strictObject({
    type: oneOf(ARTICLE_TYPES),
    event: typeCode(EVENT_TYPES).optional(),
    date,
    title: text,
    summary: text,
    source: text.optional(),
    picInfo: media.optional(),
    videoInfo: media.optional(),
    isCollect: flag.default(false),
    body: text.transform(readBody),
  })
  .refine(({ type, event }) => (type === 'event') === (event !== undefined), {
    path: ['event'],
    message: `goes with "type: event", and is one of ${EVENT_TYPES.join(', ')}`,
  })
  .transform(({ event, isCollect, ...rest }) => ({
    ...rest,
    typeCode: event,
    isCollect: isCollect ? (1 as const) : (0 as const),
  }))
