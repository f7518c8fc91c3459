/**
 * The blocks that the site's pages are made of, as the browser receives them: in one language.
 * In a content file, each `Text` is either `{ zh, en }` or one plain value for both languages.
 */

type Text = string
/** A file under the content folder's `media/`, written as its address: `/media/art/farm.svg`. */
type Media = string
/** A route such as `/feedSales` or `/details?id=ID`, a file, a name in `settings.yaml`, or an outside address. */
type Target = string

export interface Entry {
  title: Text
  text: Text
}

/** Lists and figures that a page takes from the content API, and the two forms. */
export const LIVE_SOURCES = [
  'homeNews',
  'search',
  'brief',
  'milestones',
  'leaders',
  'events',
  'companyNews',
  'industryNews',
  'mediaNews',
  'videos',
  'partyNews',
  'integrityNews',
  'reportForm',
  'breedingPigs',
  'hogOffers',
  'pigletOffers',
  'breedingOffers',
  'meatSale',
  'partners',
  'certifications',
  'finance',
  'stock',
  'announcements',
  'surveys',
  'marketNews',
  'latestSurvey',
  'publicWelfare',
  'welfareNews',
  'reports',
  'policies',
] as const

export type LiveSource = (typeof LIVE_SOURCES)[number]

interface Bodies {
  text: { paragraphs: Text[] }
  /** A picture beside text. Successive ones change sides. */
  feature: { image: Media; paragraphs: Text[]; points?: Text[] }
  figures: { items: { value: Text; unit?: Text; label: Text }[] }
  timeline: { items: (Entry & { when: Text })[] }
  steps: { items: Entry[] }
  cards: { items: (Entry & { image?: Media; to?: Target })[] }
  /** One row that is dragged sideways. */
  gallery: { items: (Entry & { image: Media })[] }
  /** Each row has as many cells as there are columns. */
  table: { columns: Text[]; rows: Text[][] }
  /** Each series has as many values as there are labels. A donut draws its first series. */
  chart: { kind: 'bar' | 'line' | 'donut'; unit: Text; labels: Text[]; series: { name: Text; values: number[] }[] }
  /** Progress towards targets, from 0 to 100. */
  progress: { items: (Entry & { percent: number })[] }
  checklist: { points: Text[] }
  facts: { items: Entry[] }
  faq: { items: Entry[] }
  quote: { text: Text; by: Text }
  callout: { text: Text; label: Text; to: Target }
  downloads: { items: (Entry & { file: Media })[] }
  live: { source: LiveSource }
}

export type BlockType = keyof Bodies

export type BlockOf<Type extends BlockType> = { type: Type; title?: Text; intro?: Text; note?: Text } & Bodies[Type]

export type Block = { [Type in BlockType]: BlockOf<Type> }[BlockType]

/** `pages/NAMESPACE/KEY.yaml` */
export interface Page {
  title: Text
  lead: Text
  blocks: Block[]
}

/** `settings.yaml` */
export interface SiteSettings {
  /** Every address outside the site, by name. */
  links: Record<string, string>
  hideHeaderOnScroll: boolean
}

/** `/locales/LANGUAGE/NAMESPACE.json`: the keys of the namespace's `texts.yaml`, and these. */
export interface LanguagePack {
  /** By page key. */
  pages: Record<string, Page>
  /** In `nav` only: the title of every page, by page key. */
  titles?: Record<string, Text>
  /** In `common` only. */
  settings?: SiteSettings
}
