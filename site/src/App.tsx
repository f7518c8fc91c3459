import { useEffect, useLayoutEffect, type ReactNode } from 'react'
import { applyLanguage } from './i18n/language.js'
import { loadPacks } from './i18n/packs.js'
import { Shell } from './layout/Shell.js'
import { Failure } from './loading/Failure.js'
import { useLoad } from './loading/useLoad.js'
import { redirectFor } from './navigation/menu.js'
import { replacePage } from './routing/entries.js'
import { hrefOf, useVisit } from './routing/visit.js'

export function App(): ReactNode {
  const visit = useVisit()
  const redirect = redirectFor(visit.route)
  // The first page's own pack is fetched beside the shell's, not after them.
  const shell = useLoad('shell', () => {
    if (visit.route) void Promise.allSettled([loadPacks(visit.route.namespace)])
    return loadPacks('common', 'nav', 'footer')
  })

  useLayoutEffect(applyLanguage, [visit])
  useEffect(() => {
    if (redirect) replacePage(hrefOf(redirect))
  }, [redirect])

  if (shell.error) return <Failure error={shell.error} onRetry={shell.retry} />
  return shell.data && !redirect && <Shell visit={visit} />
}
