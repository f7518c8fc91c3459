import { t } from 'i18next'
import type { ReactNode } from 'react'
import { SECTION_IDS, type SectionId } from '../../../protocol/siteRoutes.js'
import { useContent } from '../api/useContent.js'
import { sectionTitle } from '../navigation/menu.js'
import { Slideshow } from './Slideshow.js'

export function SectionBanner({ section }: { section: SectionId }): ReactNode {
  const isHome = section === 'home'
  const { data, pending } = useContent(
    isHome ? '/home/getBannerList' : '/common/banners',
    isHome ? undefined : { module: SECTION_IDS.indexOf(section) },
  )
  if (pending) return <div className="banner" aria-busy="true" />
  if (data?.length) return <Slideshow banners={data} />
  // A failed call looks like a section without banners: the page below is whole without one.
  return (
    <section className="banner banner-empty" aria-label={t('banner.label')}>
      <div className="frame banner-text">
        <h2>{sectionTitle(section)}</h2>
        <p>{t(`nav:about.${section}`)}</p>
      </div>
    </section>
  )
}
