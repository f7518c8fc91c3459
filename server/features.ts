import { adminFeature } from './admin/feature.js'
import { analyticsFeature } from './analytics/feature.js'
import { alertsFeature } from './alerts/feature.js'
import { contentFeature } from './content/feature.js'
import { debugFeature } from './debug/feature.js'
import type { Feature } from './feature.js'
import { heatmapsFeature } from './heatmaps/feature.js'
import { assetsFeature } from './http/assets.js'
import { healthFeature } from './http/health.js'
import { ingestFeature } from './ingest/feature.js'
import { issuesFeature } from './issues/feature.js'
import { operationsFeature } from './operations/feature.js'
import { peopleFeature } from './people/feature.js'
import { replayFeature } from './replay/feature.js'
import { recordsFeature } from './reports/feature.js'
import { monitoringFeature } from './reports/monitoring/feature.js'
import { webfunnyFeature } from './webfunny/feature.js'

export const FEATURES: Feature[] = [
  adminFeature,
  assetsFeature,
  healthFeature,
  ingestFeature,
  operationsFeature,
  recordsFeature,
  monitoringFeature,
  analyticsFeature,
  issuesFeature,
  alertsFeature,
  contentFeature,
  replayFeature,
  peopleFeature,
  debugFeature,
  webfunnyFeature,
  heatmapsFeature,
]
