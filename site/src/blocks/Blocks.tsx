import type { ComponentType, ReactNode } from 'react'
import type { Block, BlockOf, BlockType } from '../../../protocol/blocks.js'
import { Live } from '../live/Live.js'
import { lazyChunk } from '../loading/lazyChunk.js'
import { Checklist, Downloads, Facts, Faq, Figures, Progress, Steps, Timeline } from './lists.js'
import { Cards, Feature, Gallery } from './pictures.js'
import { Callout, Paragraphs, Quote } from './prose.js'

/** `label` names the block for a screen reader: its title, or else the page's. */
type View<Type extends BlockType> = ComponentType<BlockOf<Type> & { label: string }>

const VIEWS: { [Type in BlockType]: View<Type> } = {
  text: Paragraphs,
  feature: Feature,
  figures: Figures,
  timeline: Timeline,
  steps: Steps,
  cards: Cards,
  gallery: Gallery,
  table: lazyChunk(async () => (await import('../ui/DataTable.js')).DataTable),
  chart: lazyChunk(async () => (await import('./Chart.js')).Chart),
  progress: Progress,
  checklist: Checklist,
  facts: Facts,
  faq: Faq,
  quote: Quote,
  callout: Callout,
  downloads: Downloads,
  live: Live,
}

const PLACES_OWN_TITLE: BlockType[] = ['feature', 'callout']

export function Blocks({ blocks, pageTitle }: { blocks: Block[]; pageTitle: string }): ReactNode {
  return blocks.map((block, index) => {
    const Body = VIEWS[block.type] as ComponentType<Block & { label: string }>
    return (
      <section key={index} className={`block block-${block.type}`}>
        {block.title && !PLACES_OWN_TITLE.includes(block.type) && <h2>{block.title}</h2>}
        {block.intro && <p className="block-intro">{block.intro}</p>}
        <Body label={pageTitle} {...(block.title && { label: block.title })} {...block} />
        {block.note && <p className="note">{block.note}</p>}
      </section>
    )
  })
}
