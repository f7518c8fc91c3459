import type { Served } from '../tests/support/serve.js'
import { PROJECT } from './month.js'

/** The calls that each dashboard screen makes when it opens, all at once. Paths are under the project. */
export async function screensOf(server: Served, range: string): Promise<Record<string, string[]>> {
  const get = (path: string) => server.api(`/projects/${PROJECT}/${path}${path.includes('?') ? '&' : '?'}${range}`)
  const reports = (...names: string[]) => names.map((name) => `reports/${name}`)
  const [issue] = (await get('issues')).issues
  const [funnel] = (await get('funnels')).funnels
  const [{ userId }] = (await get('records?type=EVENT&limit=1000')).records.filter((record: any) => record.userId)
  const steps = encodeURIComponent(JSON.stringify(funnel.steps))
  return {
    overview: [
      ...reports('overviewTotals', 'overviewTrend', 'overviewPages'),
      'issues?status=open&sort=people&limit=6',
    ],
    traffic: reports('traffic', 'trafficTrend', 'trafficPages', 'liveVisitors'),
    'traffic, one referrer': reports('traffic', 'trafficTrend', 'trafficPages').map((path) => `${path}?referrer=Baidu`),
    issues: ['issues?status=open'],
    'one issue': [`issues/${issue.id}`],
    releases: reports('releaseComparison'),
    HTTP: reports('httpTotals', 'httpTrend', 'httpOutcomes', 'httpEndpoints'),
    resources: reports('resourceTrend', 'failedResources', 'cspViolations'),
    performance: reports('vitals', 'vitalTrend?name=LCP', 'vitalsBy?by=page', 'loadTimings'),
    'white screens': reports('whiteScreenTrend', 'whiteScreenGroups', 'slowRenders'),
    events: reports('eventCatalogue'),
    'one event': reports('eventTrend', 'eventFields', 'eventBreakdown').map(
      (path) => `${path}?pointId=add_to_cart&field=product`,
    ),
    funnel: reports(`funnel?steps=${steps}&windowMs=${funnel.windowMs}`),
    retention: reports('retention'),
    'heat-map pages': reports('heatmapPages', 'trackedElements'),
    'one heat map': reports('heatmap?page=/&kind=click&width=desktop'),
    people: ['people'],
    'one person': [`people?q=${userId}`, `timeline?user=${userId}`],
    replays: ['replays'],
    records: ['records'],
    'records, text search': ['records?q=payment'],
    'filter choices': reports('filterValues'),
  }
}
