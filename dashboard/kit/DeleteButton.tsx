import { Button, Popconfirm } from 'antd'
import type { ReactNode } from 'react'
import type { FailureWords } from './failures.js'
import { useAction } from './useAction.js'
import { useWords } from './words.js'

interface DeleteButtonProps {
  /** Names the thing and what follows from deleting it. */
  question: string
  remove: () => Promise<unknown>
  /** Default: "Delete". */
  label?: string
  failures?: FailureWords
}

/** A small button that asks before it acts. */
export function DeleteButton({ question, remove, label, failures }: DeleteButtonProps): ReactNode {
  const words = useWords()
  const action = useAction(remove, { done: words.deleted, failures })
  return (
    <Popconfirm
      title={question}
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
