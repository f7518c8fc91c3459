import { z } from 'zod'
import { PIG_SALE_TYPES, POLICY_TYPES } from '../../../protocol/content.js'
import { SECTION_IDS } from '../../../protocol/siteRoutes.js'
import {
  anyText,
  count,
  date,
  link,
  media,
  number,
  oneOf,
  percent,
  positive,
  saying,
  text,
  typeCode,
  year,
} from './values.js'

const listOf = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.strictObject(shape)).default([])

const picInfo = media.optional()
const videoInfo = media.optional()
const linkUrl = link.optional()
const figure = z.strictObject({ label: text, value: text, unit: anyText.default('') })
const download = { title: text, date, summary: text, fileUrl: media, picInfo }
const pig = { name: text, text, picInfo }

/** Each is `collections/NAME.yaml`. */
export const COLLECTION_SCHEMAS = {
  banners: z.partialRecord(
    z.enum(SECTION_IDS),
    listOf({ picInfo: media, title: text, subtitle: anyText.default(''), linkUrl, videoInfo }),
  ),
  brief: z.strictObject({ title: text, paragraphs: z.array(text), picInfo, videoInfo, figures: z.array(figure) }),
  leaders: listOf({ role: text, group: oneOf(['board', 'management']), duties: text, background: text }),
  milestones: listOf({ year, title: text, text }),
  announcements: listOf(download),
  reports: listOf(download),
  policies: listOf({ ...download, type: typeCode(POLICY_TYPES) }),
  welfare: listOf({ title: text, text, since: year, figure, picInfo }),
  certifications: listOf({ title: text, scope: text, text, year, picInfo }),
  breedingPigs: z.strictObject({
    sows: listOf({ ...pig, litterSize: positive, adjustedAge: positive, adjustedBackfat: positive }),
    boars: listOf({ ...pig, leanMeatRate: percent }),
  }),
  meatSale: listOf({ name: text, category: text, text, packing: text, storage: text, picInfo }),
  partners: listOf({ name: text, category: text, text, since: year, linkUrl }),
  pigSale: listOf({
    type: oneOf(PIG_SALE_TYPES),
    region: text,
    product: text,
    weight: text,
    price: positive,
    unit: oneOf(['kg', 'head']),
    available: count,
    date,
    email: text,
  }),
  quotes: listOf({
    type: oneOf(['stock', 'bond']),
    name: text,
    code: text,
    outstanding: count,
    volume: count,
    turnover: number,
    history: z
      .array(z.strictObject({ date, price: positive }))
      .refine(
        (days) => days.length >= 2,
        saying('needs the closing prices of two days or more.', '至少要有两天的收盘价。'),
      ),
  }),
  financials: listOf({
    year,
    operatingRevenue: positive,
    operatingProfit: number,
    netProfit: number,
    totalAssets: positive,
    ownersEquity: positive,
    interestCoverageRatio: number,
  }),
  plants: listOf({ region: text, subsidiaries: z.array(text) }),
  departmentTypes: z.array(text).default([]),
}

/** `collections/synonyms.yaml`, which may be left out. Each item is words that search takes for each other. */
export const synonymsSchema = z.array(text).default([])

type Schemas = typeof COLLECTION_SCHEMAS & { synonyms: typeof synonymsSchema }
export type CollectionName = keyof Schemas
export type Collections = { [Name in CollectionName]: z.output<Schemas[Name]> }
