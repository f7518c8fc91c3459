/** The body of every `/api/v1` failure. */
import type { Conflict } from './changes.js'
import type { MapRefusal } from './sourcemaps.js'

/** Each finer reason for a failure, with the values that a sentence about it needs. */
export interface FailureReasons {
  required: object
  wrongForm: object
  notNumber: object
  notWhole: object
  tooSmall: { min: number; inclusive: boolean }
  tooLarge: { max: number }
  tooShort: { min: number }
  tooLong: { max: number }
  tooFew: { min: number }
  tooMany: { max: number }
  notChoice: { choices: string[] }
  notAddress: { scheme: string }
  addressHasPassword: object
  notEmail: object
  notOrigin: { value: string }
  notPathRule: { value: string }
  notPath: { value: string }
  notFieldPath: { value: string }
  notErrorStatus: { value: string }
  notSourceAddress: { editors: string[] }
  unknownPlaceholder: { value: string; choices: string[] }
  missingPlaceholder: { value: string }
  placeholderInHost: object
  unpairedBrace: object
  notProjectId: object
  notTimeZone: object
  notUsername: { max: number }
  timeOrder: object
  rangeTooLong: { max: number; unit: 'day' | 'week' }
  tooManyPoints: { max: number }
  notForMeasure: { value: string }
  unknownTarget: object
  unknownProject: { value: string }
  notFuture: object
  noiseMerge: object
  taken: { value: string }
  alreadyTracked: { name: string }
  limitReached: { max: number }
  sharedUser: { value: string }
  throttled: { minutes: number }
  badMap: MapRefusal
  changedMeanwhile: { conflicts: Conflict[] }
}

export type FailureReason = keyof FailureReasons
export type FailureParams = { [Reason in FailureReason]: { reason: Reason } & FailureReasons[Reason] }[FailureReason]

export type FailureCode =
  | 'bad-source-map'
  | 'conflict'
  | 'cross-origin'
  | 'exists'
  | 'forbidden'
  | 'internal'
  | 'invalid'
  | 'invitation'
  | 'last-admin'
  | 'last-password-admin'
  | 'malformed'
  | 'newer-format'
  | 'no-address'
  | 'no-password'
  | 'no-project-access'
  | 'no-steps'
  | 'not-an-error'
  | 'not-debugging'
  | 'not-dismissed'
  | 'not-found'
  | 'origin'
  | 'overlay-token'
  | 'placeholder'
  | 'private-route'
  | 'rate-limit'
  | 'refused'
  | 'setup-token'
  | 'throttled'
  | 'too-deep'
  | 'too-large'
  | 'too-many'
  | 'unauthorized'
  | 'unavailable'
  | 'wrong-password'

export interface ApiFailure {
  error: {
    /** Stable, for programs. */
    code: string
    /** The cause in English. */
    message: string
    field?: string
    /** For putting the cause into any language. Empty where the code says it all. */
    params: FailureParams | { reason?: undefined }
  }
}
