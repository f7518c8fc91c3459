import { INVITATION_PATH } from '../../protocol/access.js'
import { SHARED_PATH } from '../../protocol/boards.js'
import { DASHBOARD_PROJECT_ID } from '../../protocol/projectId.js'
import { init, type ClientRecord } from '../../sdk/entries/index.js'
import { BASE_PATH, COLLECTOR } from '../kit/addresses.js'

/** Passwords, tokens, secret links and misconduct reports. Viewers can read this project, and may read none of those. */
const PRIVATE_ROUTES = [
  '/admin/welcome',
  `/admin${INVITATION_PATH}`,
  '/admin/accounts',
  '/admin/inbox',
  `/admin${SHARED_PATH}`,
  `/api/v1${SHARED_PATH}`,
  '/api/v1/session',
  '/api/v1/accounts',
  '/api/v1/invitations',
  '/api/v1/tokens',
  '/api/v1/complaints',
]

const withoutQuery = (url: string) => url.replace(/[?#].*/s, '')

/** Searches and clicked rows name other projects' visitors, and erasing a visitor would not reach a copy here. */
function leaveOutVisitors(record: ClientRecord): void {
  record.completeUrl = withoutQuery(record.completeUrl)
  if (record.type === 'HTTP_LOG') record.httpUrl = withoutQuery(record.httpUrl)
  if (record.type === 'CUSTOMER_PV') record.referrer &&= withoutQuery(record.referrer)
}

/** Starts the agent on the dashboard itself. */
export function monitorSelf(): void {
  init({
    project: DASHBOARD_PROJECT_ID,
    collector: COLLECTOR,
    storageScope: BASE_PATH,
    version: import.meta.env.WATCHPOST_VERSION,
    privateRoutes: PRIVATE_ROUTES,
    httpBodies: 'none',
    replay: false,
    beforeSend: leaveOutVisitors,
  })
}
