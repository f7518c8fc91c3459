import type { View } from '../core/page.js'
import { viewReporter } from '../core/views.js'
import { PAGE_VIEW_POINT, type PageViewFields } from '../protocol/points.js'
import { TRACKER_FIRST_VIEW_MS } from '../protocol/tracker.js'
import { event, type TrackerHost } from './host.js'

export interface ViewDetails extends Partial<PageViewFields> {
  /** Sent as `page_code`. By default, the path and hash route. */
  path?: string
  /** Sent as `page_name`. By default, the document's title. */
  title?: string
}

export function startPageViews(host: TrackerHost, onReport: (view: View) => void): (details?: ViewDetails) => void {
  const { options, page } = host
  let given: ViewDetails = {}

  const report = viewReporter(host, TRACKER_FIRST_VIEW_MS, (view) => {
    const { path = view.route, title = page.title(), ...own } = given
    const { time: happenTime, newStatus, referrer } = view
    const draft = event(PAGE_VIEW_POINT, {
      project_name: options.projectName ?? location.host,
      project_code: options.projectCode ?? options.project,
      page_name: title,
      page_code: path,
      feature_name: '',
      ...own,
    })
    given = {}
    host.emit({ ...draft, happenTime, newStatus, referrer, pageTitle: draft.fields.page_name as string }, view)
    onReport(view)
  })

  if (options.autoViews !== false) host.onView(report)
  return (details) => {
    // A router may tell of a route before the address changes.
    if (page.isPrivate(details?.path)) return
    report()
    given = { ...given, ...details }
  }
}
