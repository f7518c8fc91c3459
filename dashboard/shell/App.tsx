import { QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { lazy, Suspense, type ReactNode } from 'react'
import { BrowserRouter, useLocation, useMatch } from 'react-router-dom'
import { INVITATION_PATH, type Account, type SessionState } from '../../protocol/access.js'
import { SHARED_PATH } from '../../protocol/boards.js'
import { SECOND_MS } from '../../protocol/limits.js'
import { ApiError } from '../kit/api.js'
import { Loaded } from '../kit/Loaded.js'
import { SESSION_KEY, useSession } from '../kit/session.js'
import { DASHBOARD_ROOT } from '../kit/addresses.js'
import { Appearance } from './Appearance.js'
import { Brand } from './Brand.js'
import { InvitationPage } from './InvitationPage.js'
import { Layout } from './Layout.js'
import { ScreenBoundary } from './ScreenBoundary.js'
import { SignIn, Welcome } from './SignIn.js'
import { ThemeProvider } from './ThemeProvider.js'

const SharedPage = lazy(() => import('../screens/boards/SharedPage.js'))

/** How soon an open tab follows when its account is demoted, deleted or signed out. */
const SESSION_REFRESH_MS = 2 * SECOND_MS

const isRefusal = (error: Error) => error instanceof ApiError && error.status >= 400 && error.status < 500

const grantKey = (account: Account | null) => JSON.stringify([account?.username, account?.role, account?.projects])
let fetchedFor = grantKey(null)

/** Runs before the new session is drawn, so nothing fetched for one account, role or list of projects shows for the next. */
function forgetOthers({ account }: SessionState) {
  if (grantKey(account) === fetchedFor) return
  fetchedFor = grantKey(account)
  queries.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== SESSION_KEY[0] })
}

const queries: QueryClient = new QueryClient({
  // The server is often on this machine or network, where the browser's idea of being offline does not matter.
  defaultOptions: {
    queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && !isRefusal(error) },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({
    onSuccess(data, { queryKey }) {
      if (queryKey === SESSION_KEY) forgetOthers(data as SessionState)
    },
    onError(error, { queryKey }) {
      const isDenied = error instanceof ApiError && [401, 403].includes(error.status) && queryKey !== SESSION_KEY
      if (isDenied) void queries.invalidateQueries({ queryKey: SESSION_KEY, exact: true })
    },
  }),
})

/** The sign-in form takes the place of whatever was asked for, so a shared link still leads there afterwards. */
function Gate() {
  const session = useSession(SESSION_REFRESH_MS)
  const { pathname, hash } = useLocation()
  const isInvited = useMatch(INVITATION_PATH)
  if (!session.data) return <Loaded report={session}>{() => null}</Loaded>
  const { account, needsSetup } = session.data
  if (isInvited) return <InvitationPage key={hash} account={account} />
  // Whoever holds the set-up link may have signed on already.
  const isSettingUp = needsSetup && pathname === '/welcome'
  if (account && !isSettingUp) return <Layout key={grantKey(account)} account={account} />
  return needsSetup ? <Welcome hasLink={isSettingUp} /> : <SignIn />
}

/** A board's read-only link asks nothing about the session. */
function Entrance() {
  const shared = useMatch(`${SHARED_PATH}/*`)
  if (!shared) return <Gate />
  const [token = ''] = shared.params['*']!.split('/')
  const header = (
    <>
      <Brand />
      <Appearance />
    </>
  )
  return (
    <ScreenBoundary>
      <Suspense>
        <SharedPage token={token} header={header} />
      </Suspense>
    </ScreenBoundary>
  )
}

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queries}>
      <BrowserRouter useTransitions={false} basename={DASHBOARD_ROOT}>
        <ThemeProvider>
          <Entrance />
        </ThemeProvider>
      </BrowserRouter>
    </QueryClientProvider>
  )
}
