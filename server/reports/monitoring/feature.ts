import type { Feature } from '../../feature.js'

export const monitoringFeature: Feature = () => {}
