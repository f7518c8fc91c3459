import { t } from 'i18next'
import { useLayoutEffect, useRef, type ReactNode } from 'react'
import { ErrorBoundary } from '../../../sdk/entries/react.js'
import { Failure } from '../loading/Failure.js'
import { lazyChunk } from '../loading/lazyChunk.js'
import { SectionBanner } from '../media/SectionBanner.js'
import { VideoDialog } from '../media/VideoDialog.js'
import { Header } from '../navigation/Header.js'
import { SideNav } from '../navigation/SideNav.js'
import { RoutePage } from '../pages/RoutePage.js'
import { usePlace } from '../routing/usePlace.js'
import { useOverlay, type Visit } from '../routing/visit.js'
import { Footer } from './Footer.js'

const ArticlePage = lazyChunk(async () => (await import('../pages/ArticlePage.js')).ArticlePage)

export function Shell({ visit }: { visit: Visit }): ReactNode {
  const main = useRef<HTMLElement>(null)
  const video = useOverlay()?.video
  const section = visit.route?.section
  const layout = section === 'home' ? 'home' : section ? 'section' : 'reading'

  usePlace(visit)
  useLayoutEffect(() => {
    // A hash change is silent to a screen reader, and would leave the keyboard in the menu.
    if (visit.id > 0) main.current?.focus({ preventScroll: true })
  }, [visit])

  return (
    <div className="site">
      <button type="button" className="skip-link button" onClick={() => main.current?.focus()}>
        {t('skip')}
      </button>
      <Header />
      {section && <SectionBanner key={section} section={section} />}
      <div className="frame page-body" data-layout={layout}>
        {section && layout === 'section' && <SideNav key={section} section={section} />}
        <main ref={main} tabIndex={-1}>
          <ErrorBoundary
            key={visit.id}
            fallback={({ error, reset }) => <Failure error={error as Error} onRetry={reset} />}
          >
            {visit.route ? <RoutePage route={visit.route} /> : <ArticlePage />}
          </ErrorBoundary>
        </main>
      </div>
      <Footer path={visit.path} />
      {video && <VideoDialog video={video} />}
    </div>
  )
}
