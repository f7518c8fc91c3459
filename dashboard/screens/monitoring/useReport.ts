import type { MonitoringReports } from '../../../protocol/reports/monitoring.js'
import { reportHook } from '../../kit/index.js'

export const useReport = reportHook<MonitoringReports>()
