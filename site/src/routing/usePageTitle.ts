import { t } from 'i18next'
import { useEffect } from 'react'
import { reportVisit } from '../analytics/report.js'
import { useVisit } from './visit.js'

/** Names the document and reports the visit, as soon as the page's title is known. */
export function usePageTitle(title: string | undefined): void {
  const visit = useVisit()
  useEffect(() => {
    if (title === undefined) return
    document.title = `${title} | ${t('company')}`
    reportVisit(visit, title)
  }, [visit, title])
}
