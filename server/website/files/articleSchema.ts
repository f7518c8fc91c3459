import { z } from 'zod'
import { ARTICLE_TYPES, EVENT_TYPES, TOPICS } from '../../../protocol/content.js'
import { readBody } from './body.js'
import { anyText, date, flag, media, oneOf, saying, text, typeCode } from './values.js'

export const articleSchema = z
  .strictObject({
    type: oneOf(ARTICLE_TYPES),
    event: typeCode(EVENT_TYPES).optional(),
    date,
    topic: oneOf(TOPICS).optional(),
    title: text,
    summary: text,
    source: anyText.optional(),
    picInfo: media.optional(),
    videoInfo: media.optional(),
    isCollect: flag.default(false),
    body: text.transform(readBody),
  })
  .refine(({ type, event }) => (type === 'event') === (event !== undefined), {
    path: ['event'],
    ...saying(
      `goes with "type: event", and is one of ${EVENT_TYPES.join(', ')}.`,
      `须与“type: event”同时出现，取值为 ${EVENT_TYPES.join('、')} 之一。`,
    ),
  })
  .transform(({ event, isCollect, ...rest }) => ({
    ...rest,
    typeCode: event,
    isCollect: isCollect ? (1 as const) : (0 as const),
  }))
