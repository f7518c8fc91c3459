import { adminFeature } from './features/admin/feature.js'
import { analyticsFeature } from './features/analytics/feature.js'
import { alertsFeature } from './features/alerts/feature.js'
import { boardsFeature } from './features/boards/feature.js'
import { contentFeature } from './website/feature.js'
import { debugFeature } from './features/debug/feature.js'
import type { Feature } from './features/host.js'
import { exploreFeature } from './features/explore/feature.js'
import { heatmapsFeature } from './features/heatmaps/feature.js'
import { assetsFeature } from './features/assets/feature.js'
import { ingestFeature } from './features/uploads/feature.js'
import { issuesFeature } from './features/issues/feature.js'
import { mcpFeature } from './features/mcp/feature.js'
import { openApiFeature } from './features/openapi/feature.js'
import { operationsFeature } from './features/operations/feature.js'
import { peopleFeature } from './features/people/feature.js'
import { replayFeature } from './features/replay/feature.js'
import { recordsFeature } from './features/records/feature.js'
import { monitoringFeature } from './features/monitoring/feature.js'
import { sentryFeature } from './features/sentry/feature.js'
import { ssoFeature } from './features/sso/feature.js'
import { webfunnyFeature } from './features/webfunny/feature.js'

export const FEATURES: Feature[] = [
  adminFeature,
  ssoFeature,
  assetsFeature,
  ingestFeature,
  operationsFeature,
  recordsFeature,
  monitoringFeature,
  analyticsFeature,
  issuesFeature,
  exploreFeature,
  alertsFeature,
  boardsFeature,
  mcpFeature,
  contentFeature,
  replayFeature,
  peopleFeature,
  debugFeature,
  webfunnyFeature,
  sentryFeature,
  heatmapsFeature,
  openApiFeature,
]
