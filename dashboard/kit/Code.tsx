import { CheckOutlined, CopyOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useEffect, useState, type MouseEvent, type ReactNode } from 'react'
import { useWords } from './words.js'

const COPIED_SHOWN_MS = 1500

/** The Clipboard API is missing on plain HTTP, where many self-hosted servers run. */
async function copy(text: string, near: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    const field = Object.assign(document.createElement('textarea'), { value: text, className: 'visually-hidden' })
    // Beside the button, since a dialog keeps the focus within itself.
    near.after(field)
    field.select()
    const copied = document.execCommand('copy')
    field.remove()
    return copied
  }
}

interface CopyButtonProps {
  /** The button is disabled until there is some. */
  text: string | undefined
  label?: string
  primary?: boolean
}

/** An icon alone, or with `label` a full button. */
export function CopyButton({ text, label, primary }: CopyButtonProps): ReactNode {
  const words = useWords()
  const [copied, setCopied] = useState(false)
  useEffect(() => {
    if (!copied) return
    const timer = setTimeout(() => setCopied(false), COPIED_SHOWN_MS)
    return () => clearTimeout(timer)
  }, [copied])

  const name = copied ? words.copied : (label ?? words.copy)
  return (
    <Button
      type={primary ? 'primary' : label ? 'default' : 'text'}
      size={label ? 'middle' : 'small'}
      icon={copied ? <CheckOutlined aria-hidden /> : <CopyOutlined aria-hidden />}
      aria-label={name}
      title={label ? undefined : name}
      disabled={text === undefined}
      onClick={async (event: MouseEvent) => setCopied(await copy(text!, event.currentTarget))}
    >
      {label && name}
    </Button>
  )
}

export function CodeBlock({ code, maxHeight = 360 }: { code: string; maxHeight?: number }): ReactNode {
  return (
    <div className="code-block">
      <pre tabIndex={0} style={{ maxHeight }}>
        {code}
      </pre>
      <CopyButton text={code} />
    </div>
  )
}
