import type { HeatmapReports } from '../../../protocol/heatmaps.js'
import { reportHook } from '../../kit/index.js'

export const useReport = reportHook<HeatmapReports>()

export const elementsPath = (project: string, pointId?: string): string =>
  `/projects/${project}/tracked-elements${pointId ? `/${pointId}` : ''}`
