import { PLAYGROUND_ENV, type MonitoringReports } from '../../../protocol/reports/monitoring.js'
import { IS_SENTRY_PAGE_ERROR, IS_VIEW } from '../../query/kinds.js'
import type { ReportsOf } from '../../query/report.js'
import { inScope } from '../../query/scope.js'
import { originOf } from './figures.js'

const SOURCES_MAX = 10

export const uploadSources: ReportsOf<MonitoringReports>['uploadSources'] = ({ store, scope }) =>
  store.rows(
    `SELECT ${originOf('url')} AS origin, max(time) AS lastSeen
     FROM records WHERE ${inScope(scope)} AND env != {playground:String}
       AND (${IS_VIEW} OR (${IS_SENTRY_PAGE_ERROR} AND origin != ''))
     GROUP BY origin
     ORDER BY lastSeen DESC
     LIMIT ${SOURCES_MAX}`,
    { ...scope, playground: PLAYGROUND_ENV },
  )
