import type { MonitoringReports } from '../../../protocol/reports/monitoring.js'
import type { Feature } from '../host.js'
import type { ReportsOf } from '../../query/report.js'
import { faultSpread } from './faultSpread.js'
import * as http from './http.js'
import { loadTimings } from './loadTimings.js'
import * as overview from './overview.js'
import * as resources from './resources.js'
import { uploadSources } from './uploadSources.js'
import { vitalCauses } from './vitalCauses.js'
import * as vitals from './vitals.js'
import * as whiteScreens from './whiteScreens.js'

export const monitoringReports: ReportsOf<MonitoringReports> = {
  ...overview,
  ...http,
  ...resources,
  ...vitals,
  ...whiteScreens,
  faultSpread,
  loadTimings,
  uploadSources,
}

export const monitoringFeature: Feature = ({ addReports, issues }) =>
  addReports({ ...monitoringReports, vitalCauses: vitalCauses(issues.maps) })
