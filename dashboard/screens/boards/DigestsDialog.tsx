import { PlusOutlined, SendOutlined } from '@ant-design/icons'
import { Button, Modal } from 'antd'
import { useMemo, useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { AlertTarget, Delivery } from '../../../protocol/alerts.js'
import type { BoardDigests, Digest } from '../../../protocol/boards.js'
import { useCause } from '../../kit/alerts/useCause.js'
import { createFormat } from '../../kit/format.js'
import { api, DeleteButton, EmptyState, latest, Loaded, useAction, useFieldNames } from '../../kit/index.js'
import { useMay, useLanguage, useScope, useWords, type Loadable } from '../../kit/index.js'
import { useAlertText } from '../../kit/alerts/messages.js'
import { hourName, weekdayName } from '../../kit/format.js'
import { DigestDialog } from './DigestDialog.js'
import { useText } from './messages.js'

const TONES = { sent: 'good', pending: 'warn', failed: 'bad' } as const

/** A failure to reach a target that it no longer has is past mending, and so no trouble. */
export function isTroubled({ targetIds, last }: Digest): boolean {
  return !targetIds.length || !!last?.deliveries.some(({ targetId, error }) => error && targetIds.includes(targetId))
}

function Outcomes({ when, deliveries }: { when: string; deliveries: Delivery[] }) {
  const text = useText()
  const { statuses } = useAlertText()
  const cause = useCause()
  return (
    <div role="status">
      <span className="muted">{when}</span>
      {deliveries.map(({ targetId, targetName, status, attempts, error }) => (
        <div key={targetId} className={`toned tone-${attempts || error ? TONES[status] : 'muted'}`}>
          {[targetName, attempts || error ? statuses[status] : text.sending, error && cause(error)]
            .filter(Boolean)
            .join(' · ')}
        </div>
      ))}
    </div>
  )
}

interface DigestItemProps {
  path: string
  digest: Digest
  targets: AlertTarget[]
  onEdit: () => void
}

function DigestItem({ path, digest, targets, onEdit }: DigestItemProps) {
  const { every, weekday, hour, tz, targetIds, nextAt, last } = digest
  const text = useText()
  const words = useWords()
  const language = useLanguage()
  const { labels, colon, comma } = useFieldNames()
  const { short } = useMemo(() => createFormat(language, tz), [language, tz])
  const [tried, setTried] = useState<Delivery[]>()
  const sending = useAction(() => api.post<{ deliveries: Delivery[] }>(`${path}/send`), {
    onDone: ({ deliveries }) => setTried(deliveries),
  })
  const names = targets.filter(({ id }) => targetIds.includes(id)).map(({ name }) => name)

  return (
    <li>
      <h3>
        {every === 'day' ? text.daily(hourName(hour)) : text.weekly(weekdayName(weekday, language), hourName(hour))}{' '}
        <span className="muted">{tz}</span>
      </h3>
      {names.length ? (
        <>
          <div>{labels.targets + colon + names.join(comma)}</div>
          <div className="muted">{text.next(short(nextAt))}</div>
        </>
      ) : (
        <div className="toned tone-bad">{text.targetsDeleted}</div>
      )}
      {last && <Outcomes when={text.last(short(last.time))} deliveries={last.deliveries} />}
      {tried && !sending.isPending && <Outcomes when={text.sentNow} deliveries={tried} />}
      {useMay('member') && (
        <div className="row">
          <Button size="small" disabled={!names.length} loading={sending.isPending} onClick={() => sending.mutate()}>
            {text.sendNow}
          </Button>
          <Button type="text" size="small" onClick={onEdit}>
            {words.edit}
          </Button>
          <DeleteButton question={text.deleteDigest} remove={() => api.delete(path)} />
        </div>
      )}
    </li>
  )
}

interface DigestsDialogProps {
  path: string
  report: Loadable<BoardDigests>
  onClose: () => void
}

export function DigestsDialog({ path, report, onClose }: DigestsDialogProps): ReactNode {
  const text = useText()
  const words = useWords()
  const scope = useScope()
  const canEdit = useMay('member')
  const isAdmin = useMay('admin')
  const [editing, setEditing] = useState<{ digest?: Digest }>()
  const { digests = [], targets = [] } = report.data ?? {}

  if (editing) {
    const digest = editing.digest && latest(editing.digest, digests)
    return <DigestDialog path={path} digest={digest} targets={targets} onClose={() => setEditing(undefined)} />
  }

  const none = <EmptyState title={text.noDigests} icon={<SendOutlined />} />
  return (
    <Modal open style={{ top: 'min(100px, 7dvh)' }} title={text.digests} footer={null} onCancel={onClose}>
      <p className="muted">{text.digestsHint}</p>
      <Loaded report={report} isEmpty={() => !digests.length} empty={none}>
        {() => (
          <ul className="digests">
            {digests.map((digest) => (
              <DigestItem
                key={digest.id}
                path={`${path}/${digest.id}`}
                digest={digest}
                targets={targets}
                onEdit={() => setEditing({ digest })}
              />
            ))}
          </ul>
        )}
      </Loaded>
      {canEdit && report.data && !targets.length && (
        <p>
          {text.noTargets} {isAdmin ? <Link to={scope.link('alerts')}>{text.addTarget}</Link> : text.askForTarget}
        </p>
      )}
      <div className="dialog-buttons">
        <Button onClick={onClose}>{words.close}</Button>
        {canEdit && (
          <Button
            type="primary"
            icon={<PlusOutlined aria-hidden />}
            disabled={!targets.length}
            onClick={() => setEditing({})}
          >
            {text.addDigest}
          </Button>
        )}
      </div>
    </Modal>
  )
}
