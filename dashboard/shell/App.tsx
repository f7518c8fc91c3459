import { QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { BrowserRouter, useLocation } from 'react-router-dom'
import { ApiError } from '../kit/api.js'
import { Loaded } from '../kit/Loaded.js'
import { SESSION_KEY, useSession } from '../kit/session.js'
import { Layout } from './Layout.js'
import { SignIn, Welcome } from './SignIn.js'
import { ThemeProvider } from './ThemeProvider.js'

const isRefusal = (error: Error) => error instanceof ApiError && error.status >= 400 && error.status < 500

const queries: QueryClient = new QueryClient({
  // The server is often on this machine or network, where the browser's idea of being offline does not matter.
  defaultOptions: {
    queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && !isRefusal(error) },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({
    onError(error, { queryKey }) {
      const signedOut = error instanceof ApiError && error.status === 401 && queryKey !== SESSION_KEY
      if (signedOut) void queries.invalidateQueries({ queryKey: SESSION_KEY })
    },
  }),
})

/** The sign-in form takes the place of whatever was asked for, so a shared link still leads there afterwards. */
function Gate() {
  const session = useSession()
  const { pathname } = useLocation()
  if (!session.data) return <Loaded report={session}>{() => null}</Loaded>
  const { account, needsSetup } = session.data
  if (account) return <Layout account={account} />
  return needsSetup ? <Welcome hasLink={pathname === '/welcome'} /> : <SignIn />
}

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queries}>
      <BrowserRouter useTransitions={false} basename={import.meta.env.BASE_URL.slice(0, -1)}>
        <ThemeProvider>
          <Gate />
        </ThemeProvider>
      </BrowserRouter>
    </QueryClientProvider>
  )
}
