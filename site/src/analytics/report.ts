import type { Visit } from '../routing/visit.js'

export function reportVisit(_visit: Visit, _title: string): void {}

export function reportMenuClick(_name: string): void {}
