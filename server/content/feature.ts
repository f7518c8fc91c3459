import type { Feature } from '../feature.js'

export const contentFeature: Feature = () => {}
