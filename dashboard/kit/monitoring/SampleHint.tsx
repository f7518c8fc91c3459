import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useScope } from '../index.js'
import { useProjects } from '../session.js'
import { useText } from './messages.js'

/** For someone with no data yet: the way to the sample project, or the command that makes it. */
export function SampleHint(): ReactNode {
  const text = useText()
  const scope = useScope()
  const sample = useProjects().data?.find((project) => project.sample)
  if (sample?.id === scope.projectId) return null
  return (
    <div>
      {sample ? (
        <Link to={scope.link('overview', { project: sample.id, range: '7d' })}>{text.openSample}</Link>
      ) : (
        <>
          {text.makeSample} <code>npx watchpost demo</code>
        </>
      )}
    </div>
  )
}
