import type { View } from '../core/page.js'
import { toJson } from '../core/toJson.js'
import { referrerOf, viewReporter } from '../core/views.js'
import { PAGE_VIEW_POINT, type PageViewFields } from '../protocol/points.js'
import type { Fields } from '../protocol/records.js'
import { TRACKER_FIRST_VIEW_MS } from '../protocol/tracker.js'
import { event, type TrackerHost } from './host.js'

export interface ViewDetails extends Partial<PageViewFields> {
  /** Sent as `page_code`. By default, the path and hash route. */
  path?: string
  /** Sent as `page_name`. By default, the document's title. */
  title?: string
}

export function startPageViews(host: TrackerHost, onReported: (view: View) => void): (details?: ViewDetails) => void {
  const { options, page } = host
  let given: ViewDetails = {}

  const report = viewReporter(host, TRACKER_FIRST_VIEW_MS, (view) => {
    const { path = view.route, title = page.title(), ...own } = given
    given = {}
    const fields = toJson({
      project_name: options.projectName ?? location.hostname,
      project_code: options.projectCode ?? options.project,
      page_name: title,
      page_code: path,
      feature_name: '',
      ...own,
    }) as Fields
    const { time: happenTime, newStatus } = view
    host.emit(
      { ...event(PAGE_VIEW_POINT, fields), happenTime, newStatus, pageTitle: title, referrer: referrerOf(host, view) },
      view,
    )
    onReported(view)
  })

  if (options.autoViews !== false) host.onView(report)
  return (details) => {
    report()
    given = { ...given, ...details }
  }
}
