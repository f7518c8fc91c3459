/** Single sign-on, as the server and the sign-in page both know it. */

/** Under `/api/v1`. A browser goes here to sign on, with `next` for the dashboard's page that it should end on. */
export const SSO_PATH = '/session/sso'
export const SSO_CALLBACK_PATH = `${SSO_PATH}/callback`

/** A sign-on that is refused goes back to the dashboard with the reason in this parameter, and nothing else. */
export const SSO_REFUSAL_PARAM = 'sso'

export const SSO_REFUSALS = [
  'domain',
  'group',
  'unverified',
  'name-taken',
  'cancelled',
  'expired',
  'unavailable',
  'throttled',
  'failed',
] as const

export type SsoRefusal = (typeof SSO_REFUSALS)[number]
