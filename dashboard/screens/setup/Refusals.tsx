import { Button } from 'antd'
import type { ReactNode } from 'react'
import type { IngestCount, Project, RefusalReason } from '../../../protocol/admin.js'
import { api, Badge, nameIn, useAction, useFormat, useMay, useProject, useWords } from '../../kit/index.js'
import { useRefusalText } from '../../kit/refusalMessages.js'

const INTENDED = ['private-route', 'paused', 'notice']

function AllowOrigin({ origin }: { origin: string }) {
  const text = useRefusalText()
  const { id, origins } = useProject()
  const isAdmin = useMay('admin')
  const path = `/projects/${id}`
  // The list on screen may be old, and must not replace one that has grown since.
  async function add() {
    const latest = (await api.get<Project>(path)).origins
    if (latest.length) await api.patch(path, { origins: [...latest, origin], was: { origins: latest } })
  }
  const allow = useAction(add, { done: useWords().saved })
  // An empty list allows every origin, and adding one to it would shut out the rest.
  if (origins.length === 0 || origins.includes(origin)) return <Badge tone="good">{text.allowed}</Badge>
  if (!isAdmin || !/^https?:/.test(origin)) return null
  return (
    <Button size="small" loading={allow.isPending} onClick={() => allow.mutate()}>
      {text.allow}
    </Button>
  )
}

/** What was refused or repaired, each with its cause and what to do. */
export function Refusals({ counts }: { counts: IngestCount[] }): ReactNode {
  const text = useRefusalText()
  const format = useFormat()
  return (
    <ul className="setup-refusals">
      {counts.map(({ outcome, reason, detail, count, lastTime }) => {
        const refused = outcome === 'refused'
        const [title, advice] = refused ? (text.reasons[reason as RefusalReason] ?? [reason]) : text.repaired
        const subject = !refused ? reason : reason === 'unavailable' ? nameIn(text.storeStates, detail) : detail
        return (
          <li key={`${outcome} ${reason} ${detail}`}>
            <div className="row">
              <Badge tone={refused && !INTENDED.includes(reason) ? 'bad' : 'warn'}>{title}</Badge>
              {subject && <code>{subject}</code>}
              {refused && reason === 'origin' && <AllowOrigin origin={detail} />}
              <small className="muted">
                ×{format.number(count)} · {format.ago(lastTime)}
              </small>
            </div>
            <p className="panel-hint">{advice}</p>
          </li>
        )
      })}
    </ul>
  )
}
