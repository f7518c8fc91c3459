import { Button, Popconfirm } from 'antd'
import type { ReactNode } from 'react'
import { useAction } from './useAction.js'
import { useWords } from './words.js'

interface DeleteButtonProps {
  /** Names the thing and what follows from deleting it. */
  question: string
  /** Says more, such as what uses it. It is rendered anew each time that the question is asked. */
  detail?: ReactNode
  remove: () => Promise<unknown>
  /** Default: "Delete". */
  label?: string
}

/** A small button that asks before it acts. */
export function DeleteButton({ question, detail, remove, label }: DeleteButtonProps): ReactNode {
  const words = useWords()
  const action = useAction(remove, { done: words.deleted })
  return (
    <Popconfirm
      title={question}
      description={detail}
      destroyOnHidden
      okText={label ?? words.delete}
      cancelText={words.cancel}
      okButtonProps={{ danger: true }}
      placement="topRight"
      styles={{ root: { maxWidth: 320 } }}
      onConfirm={() => action.mutate()}
    >
      <Button type="text" size="small" danger loading={action.isPending}>
        {label ?? words.delete}
      </Button>
    </Popconfirm>
  )
}
