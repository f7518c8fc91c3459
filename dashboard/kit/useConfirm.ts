import { App } from 'antd'
import type { ReactNode } from 'react'
import { useWords } from './words.js'

/** Gives a function that warns of what a save would do, and resolves to whether to go on. */
export function useConfirm(): (title: string, content: ReactNode, okText: string) => Promise<boolean> {
  const { modal } = App.useApp()
  const { cancel } = useWords()
  return async (title, content, okText) =>
    modal.confirm({
      title,
      content,
      okText,
      cancelText: cancel,
      okButtonProps: { danger: true },
      // The Enter that submitted the form must not also agree.
      focusable: { autoFocusButton: 'cancel' },
    })
}
