import { useEffect } from 'react'
import { trackView, type ViewDetails } from './index.js'

/** Reports a page view when `path` changes, with the title and fields of that render. */
export function usePageView(path: string, details?: Omit<ViewDetails, 'path'>): void {
  useEffect(() => trackView({ ...details, path }), [path])
}
