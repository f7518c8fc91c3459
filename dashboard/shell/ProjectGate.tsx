import { LockOutlined } from '@ant-design/icons'
import { Fragment, useEffect, type ReactNode } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import { mayOpen } from '../../protocol/access.js'
import { SITE_PROJECT_ID } from '../../protocol/projectId.js'
import { defaultProjectId, lastProject } from '../kit/defaultProject.js'
import { EmptyState, Loaded } from '../kit/Loaded.js'
import { useScope } from '../kit/scope.js'
import { useAccount, useProjects } from '../kit/session.js'
import { useText } from './messages.js'

function Missing({ projectId, hasOthers }: { projectId: string; hasOthers: boolean }) {
  const text = useText()
  const account = useAccount()
  if (account && !mayOpen(account, projectId)) {
    return (
      <EmptyState title={hasOthers ? text.noAccess(projectId) : text.noneGiven} icon={<LockOutlined />}>
        {hasOthers ? text.noAccessHint : text.noneGivenHint}
      </EmptyState>
    )
  }
  if (!hasOthers) return <EmptyState title={text.noneMade}>{text.noneMadeHint}</EmptyState>
  return <EmptyState title={text.noProject(projectId)}>{text.noProjectHint}</EmptyState>
}

/** Renders a screen once its project is known, and names project and zone in the address so that it can be shared. */
export function ProjectGate({ children }: { children: ReactNode }): ReactNode {
  const projects = useProjects()
  const { projectId, tz } = useScope()
  const { pathname, search, hash, state } = useLocation()
  const navigate = useNavigate()
  const exists = projects.data?.some(({ id }) => id === projectId)
  // Starting on the website's project is no choice, and must not hide a sample project that is made later.
  const unchosen = projectId === SITE_PROJECT_ID && defaultProjectId(projects.data, '') === projectId

  useEffect(() => {
    if (exists) lastProject.set(unchosen ? '' : projectId)
  }, [exists, unchosen, projectId])

  useEffect(() => {
    if (!exists) return
    const params = new URLSearchParams(search)
    if (params.has('project') && params.has('tz')) return
    // A click may have moved on between this render and its effect.
    if (!location.pathname.endsWith(pathname) || location.search !== search) return
    params.set('project', projectId)
    params.set('tz', tz)
    void navigate({ search: `?${params}`, hash }, { replace: true, state })
  }, [exists, projectId, tz, pathname, search, hash, state, navigate])

  if (exists) return <Fragment key={projectId}>{children}</Fragment>
  return (
    <Loaded report={projects} height={320} isEmpty={() => false}>
      {(all) => <Missing projectId={projectId} hasOthers={all.length > 0} />}
    </Loaded>
  )
}
