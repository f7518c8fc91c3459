import { Button, Modal } from 'antd'
import { useState, type ReactNode } from 'react'
import { filtersText } from '../../../protocol/questionText.js'
import type { Segment } from '../../../protocol/segments.js'
import { api } from '../../kit/api.js'
import { DeleteButton } from '../../kit/DeleteButton.js'
import { EmptyState, Loaded } from '../../kit/Loaded.js'
import { useLanguage } from '../../kit/messages.js'
import { latest } from '../../kit/useEdits.js'
import { useWords } from '../../kit/words.js'
import { useText } from './messages.js'
import { SegmentDialog } from './SegmentDialog.js'
import { useSegments, useSegmentsPath } from './useSegments.js'

/** The dialog in which members and admins change and delete segments. */
export function SegmentList({ onClose }: { onClose(): void }): ReactNode {
  const text = useText()
  const words = useWords()
  const language = useLanguage()
  const path = useSegmentsPath()
  const list = useSegments()
  const [edited, setEdited] = useState<Segment>()
  if (edited)
    return <SegmentDialog segment={latest(edited, list.data?.segments)} onClose={() => setEdited(undefined)} />

  return (
    <Modal open title={text.segments} footer={null} width={520} onCancel={onClose}>
      <Loaded
        report={list}
        isEmpty={({ segments }) => !segments.length}
        empty={<EmptyState title={text.none}>{text.noneHint}</EmptyState>}
      >
        {({ segments }) => (
          <ul className="segment-list">
            {segments.map((segment) => (
              <li key={segment.id}>
                <div>
                  <div className="strong">{segment.name}</div>
                  <small className="muted">{filtersText(segment.filters, language)}</small>
                </div>
                <Button type="text" size="small" onClick={() => setEdited(segment)}>
                  {words.edit}
                </Button>
                <DeleteButton question={text.remove(segment.name)} remove={() => api.delete(`${path}/${segment.id}`)} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Modal>
  )
}
