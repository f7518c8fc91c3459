import { PlusOutlined } from '@ant-design/icons'
import { Button, Form, Select } from 'antd'
import { useState, type ReactNode } from 'react'
import type { AlertTarget } from '../../../protocol/alerts.js'
import { useFieldNames, useMay } from '../index.js'
import { useAlertText } from './messages.js'
import { SecretDialog } from './SecretDialog.js'
import { TargetDialog, type SavedTarget } from './TargetDialog.js'

/** A form's `targetIds`. A target that is added from here is chosen at once. */
export function TargetsItem({ path, targets }: { path: string; targets: AlertTarget[] }): ReactNode {
  const text = useAlertText()
  const { labels } = useFieldNames()
  const isAdmin = useMay('admin')
  const form = Form.useFormInstance<{ targetIds: string[] }>()
  const [isAdding, setAdding] = useState(false)
  const [added, setAdded] = useState<SavedTarget>()

  function choose(target: SavedTarget) {
    setAdded(target)
    form.setFieldValue('targetIds', [...(form.getFieldValue('targetIds') as string[]), target.id])
  }
  // The list is fetched again a moment after the new target is chosen.
  const known = added && !targets.some(({ id }) => id === added.id) ? [...targets, added] : targets
  const add = (
    <Button
      type="link"
      size="small"
      className="add-target"
      icon={<PlusOutlined aria-hidden />}
      onClick={() => setAdding(true)}
    >
      {text.addTarget}
    </Button>
  )
  return (
    <>
      <Form.Item name="targetIds" label={labels.targetIds} extra={isAdmin ? add : !targets.length && text.askForTarget}>
        <Select
          mode="multiple"
          placeholder={text.historyOnly}
          notFoundContent={text.noTargets}
          showSearch={{ optionFilterProp: 'label' }}
          options={known.map(({ id, name }) => ({ value: id, label: name }))}
        />
      </Form.Item>
      {isAdding && <TargetDialog path={path} onSaved={choose} onClose={() => setAdding(false)} />}
      {added?.secret && (
        <SecretDialog secret={added.secret} onClose={() => setAdded({ ...added, secret: undefined })} />
      )}
    </>
  )
}
