import { DASHBOARD_ROOT } from '../kit/addresses.js'
import type { Upload } from './uploads.js'

export const TEST_ERROR_MESSAGE = 'Watchpost test error'

/** What the playground posts to the set-up screen that framed it: the upload with the error, if one was made. */
export interface TestResult {
  upload?: Upload
}

export function playgroundUrl(project: string): string {
  return `${DASHBOARD_ROOT}/playground.html?project=${encodeURIComponent(project)}`
}
