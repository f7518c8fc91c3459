import { Button, Input, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import { ISSUE_NOTE_MAX, type IssueDetail } from '../../../protocol/issues.js'
import { api, Facts, Panel, useAction, useApi, useFormat, useMay, useScope } from '../../kit/index.js'
import { useText } from './messages.js'
import { useIssuePath, useTriage } from './useTriage.js'

/** Offers the project's accounts, and takes any other name, since whoever fixes a bug may have none. */
function AssigneePicker({ issue }: { issue: IssueDetail }) {
  const text = useText()
  const triage = useTriage([issue])
  const [typed, setTyped] = useState('')
  const known = useApi<{ usernames: string[] }>(`/projects/${useScope().projectId}/usernames`)
  const names = new Set([...(known.data?.usernames ?? []), typed.trim()])
  return (
    <Select
      className="issues-assignee"
      aria-label={text.assignee}
      placeholder={text.unassigned}
      allowClear
      showSearch={{ onSearch: setTyped }}
      value={issue.assignee}
      options={[...names].filter(Boolean).map((value) => ({ value }))}
      onChange={(assignee = '') => triage.mutate({ assignee })}
    />
  )
}

function NoteForm({ issue }: { issue: IssueDetail }) {
  const text = useText()
  const [note, setNote] = useState('')
  const triage = useTriage([issue], () => setNote(''))
  return (
    <div className="issues-note-form">
      <Input.TextArea
        aria-label={text.note}
        placeholder={text.noteHint}
        autoSize={{ minRows: 2, maxRows: 8 }}
        maxLength={ISSUE_NOTE_MAX}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
      <Button size="small" disabled={!note.trim()} loading={triage.isPending} onClick={() => triage.mutate({ note })}>
        {text.addNote}
      </Button>
    </div>
  )
}

export function Activity({ issue }: { issue: IssueDetail }): ReactNode {
  const text = useText()
  const format = useFormat()
  const canTriage = useMay('member')
  const pathOf = useIssuePath()
  const unmerge = useAction(() => api.post(`${pathOf(issue.id)}/unmerge`))
  return (
    <Panel title={text.activity}>
      <div className="stack">
        <Facts
          facts={[[text.assignee, canTriage ? <AssigneePicker issue={issue} /> : (issue.assignee ?? text.unassigned)]]}
        />
        {issue.merged.length > 0 && (
          <p className="row muted">
            {text.mergedCount(issue.merged.length)}
            {canTriage && (
              <Button size="small" loading={unmerge.isPending} onClick={() => unmerge.mutate()}>
                {text.unmerge}
              </Button>
            )}
          </p>
        )}
        {canTriage && <NoteForm issue={issue} />}
        {issue.history.length > 0 ? (
          <ol className="issues-history">
            {issue.history.toReversed().map(({ time, actor, action, text: detail = '' }, index) => (
              <li key={index}>
                <b>{actor}</b> {text.history[action](detail)}{' '}
                <time title={format.dateTime(time)}>{format.ago(time)}</time>
                {action === 'note' && <blockquote>{detail}</blockquote>}
              </li>
            ))}
          </ol>
        ) : (
          !canTriage && <p className="muted">{text.noActivity}</p>
        )}
      </div>
    </Panel>
  )
}
