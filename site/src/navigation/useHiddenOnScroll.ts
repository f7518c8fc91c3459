import { useEffect, useState } from 'react'
import { HIDE_HEADER_AFTER_PX } from '../constants.js'

/** True while the visitor is scrolling down, some way into the page. */
export function useHiddenOnScroll(enabled: boolean): boolean {
  const [hidden, setHidden] = useState(false)
  useEffect(() => {
    if (!enabled) return
    let last = scrollY
    function onScroll() {
      setHidden(scrollY > HIDE_HEADER_AFTER_PX && scrollY > last)
      last = scrollY
    }
    addEventListener('scroll', onScroll, { passive: true })
    return () => removeEventListener('scroll', onScroll)
  }, [enabled])
  return hidden
}
