import { useEffect, useRef, useState } from 'react'
import { NAV_HOVER_MS } from '../constants.js'

interface HoverPreview<Item> {
  previewed?: Item
  /** Previews the item if the pointer stays on it. */
  hover: (item: Item) => void
  /** The pointer moved off an item: whatever is previewed stays. */
  cancel: () => void
  /** Previews the item at once; with none, ends the preview. */
  show: (item?: Item) => void
}

export function useHoverPreview<Item>(): HoverPreview<Item> {
  const [previewed, setPreviewed] = useState<Item>()
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)
  const cancel = () => clearTimeout(timer.current)
  useEffect(() => cancel, [])
  return {
    previewed,
    cancel,
    hover(item) {
      cancel()
      timer.current = setTimeout(() => setPreviewed(item), NAV_HOVER_MS)
    },
    show(item) {
      cancel()
      setPreviewed(item)
    },
  }
}
