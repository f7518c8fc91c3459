import { SearchOutlined } from '@ant-design/icons'
import { Input } from 'antd'
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'

const TYPING_PAUSE_MS = 300

interface SearchBoxProps {
  value: string
  placeholder: string
  /** Called once typing pauses. */
  onSearch: (text: string) => void
}

export function SearchBox({ value, placeholder, onSearch }: SearchBoxProps): ReactNode {
  // While the box has the focus it shows what was typed; otherwise `value`, so that Back and links change it.
  const [typed, setTyped] = useState<string>()
  const commit = useEffectEvent(onSearch)
  useEffect(() => {
    if (typed === undefined) return
    const timer = setTimeout(() => commit(typed.trim()), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [typed])

  function leave() {
    if (typed !== undefined && typed.trim() !== value) onSearch(typed.trim())
    setTyped(undefined)
  }

  return (
    <Input
      allowClear
      role="searchbox"
      className="search-box"
      prefix={<SearchOutlined className="muted" aria-hidden />}
      aria-label={placeholder}
      placeholder={placeholder}
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={leave}
    />
  )
}
