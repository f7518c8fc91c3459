import type { MonitoringReports } from '../../../protocol/reports/monitoring.js'
import { reportHook, useApi, type Loadable } from '../index.js'
import type { QueryOptions } from '../queries.js'

export const useReport = reportHook<MonitoringReports>()

type Sources = MonitoringReports['uploadSources']['result']

/** The sites that sent a project anything in the last day. */
export function useUploadSources(project: string, options?: QueryOptions): Loadable<Sources> {
  return useApi<Sources>(`/projects/${project}/reports/uploadSources`, { bots: true }, options)
}
