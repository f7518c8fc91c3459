import { DeleteOutlined } from '@ant-design/icons'
import { useQuery } from '@tanstack/react-query'
import { Alert, Button } from 'antd'
import { useState, type ReactNode } from 'react'
import type { ErasureRequest, ErasureResult } from '../../../protocol/people.js'
import { api, FormDialog, Loaded, useFormat, useMay, useScope } from '../index.js'
import { usePeopleText } from './messages.js'
import './erase.css'

interface EraseProps {
  target: ErasureRequest
  onDone?: () => void
}

function kindOf(target: ErasureRequest): 'session' | 'page' | 'person' {
  return 'session' in target ? 'session' : 'page' in target ? 'page' : 'person'
}

/** Says how much would go, and asks. */
export function EraseDialog({ target, onDone, onClose }: EraseProps & { onClose: () => void }): ReactNode {
  const { erase: text } = usePeopleText()
  const format = useFormat()
  const path = `/projects/${useScope().projectId}/erasures`
  const preview = useQuery({
    queryKey: [path, target],
    queryFn: () => api.post<ErasureResult>(path, { ...target, dryRun: true }),
    gcTime: 0,
  })
  return (
    <FormDialog
      danger
      title={text.questions[kindOf(target)]}
      submitLabel={text.confirm}
      submit={() => api.post(path, target)}
      done={text.done}
      onDone={onDone}
      onClose={onClose}
    >
      <div className="stack">
        <Loaded report={preview} height={24}>
          {({ records, replays, screenshots }) =>
            text.counts(format.number(records), format.number(replays), format.number(screenshots))
          }
        </Loaded>
        <Alert type="warning" showIcon title={text.warning} />
        <section className="people-limits">
          <strong>{text.cannot}</strong>
          <ul>
            {text.limits.map((limit) => (
              <li key={limit}>{limit}</li>
            ))}
          </ul>
        </section>
      </div>
    </FormDialog>
  )
}

/** Only admins see it. */
export function EraseButton({ small, ...props }: EraseProps & { small?: boolean }): ReactNode {
  const { erase: text } = usePeopleText()
  const [isOpen, setOpen] = useState(false)
  if (!useMay('admin')) return null
  const label = text.labels[kindOf(props.target)]
  const look = small ? ({ type: 'text', size: 'small', title: label } as const) : { danger: true, children: label }
  return (
    <>
      <Button {...look} aria-label={label} icon={<DeleteOutlined aria-hidden />} onClick={() => setOpen(true)} />
      {isOpen && <EraseDialog {...props} onClose={() => setOpen(false)} />}
    </>
  )
}
