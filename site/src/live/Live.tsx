import type { ReactNode } from 'react'
import type { LiveSource } from '../../../protocol/blocks.js'
import { lazyChunk } from '../loading/lazyChunk.js'
import { HomeNews } from './HomeNews.js'

const InnerSource = lazyChunk(async () => (await import('./sources.js')).InnerSource)
const ReportPage = lazyChunk(async () => (await import('../misconduct/ReportPage.js')).ReportPage)

/** The home page's block comes with the page. The others are downloaded when first shown. */
export function Live({ source, label }: { source: LiveSource; label: string }): ReactNode {
  if (source === 'homeNews') return <HomeNews />
  // The route is private, but the form is still on screen for a moment after the address has moved on.
  if (source === 'reportForm')
    return (
      <div data-wp-block>
        <ReportPage />
      </div>
    )
  return <InnerSource source={source} label={label} />
}
