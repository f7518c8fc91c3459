import { useEffect, useState, type RefObject } from 'react'
import { buildNodeWithSN, createCache, createMirror, createSandboxedIframe } from 'rrweb-snapshot'
import type { Backdrop } from '../../../protocol/heatmaps.js'
import { removeHidingName } from '../../kit/replays/hidingNames.js'

/** Motion ends at once, and what a snapshot cannot hold is hatched so that it does not look like a fault. */
const STILL = `
*, ::before, ::after { animation-duration: 0s !important; animation-delay: 0s !important; transition: none !important;
  scroll-behavior: auto !important; scroll-snap-type: none !important; scrollbar-width: none !important }
iframe, canvas, object, embed { background: repeating-linear-gradient(45deg, #8881 0 8px, #8883 8px 16px) }`

/**
 * Rebuilds a snapshot under `root`, in a frame whose sandbox allows no script, form or navigation. Gives its window, or
 * null if it cannot be built. The frame keeps our origin only so that its elements can be measured.
 */
export function useFrame(
  root: RefObject<HTMLElement | null>,
  backdrop: Backdrop,
  title: string,
): Window | null | undefined {
  const [built, setBuilt] = useState<{ view: Window | null }>()
  const { dom, width, height } = backdrop

  useEffect(() => {
    const parent = root.current!
    try {
      const iframeAttributes = { title, width: `${width}`, height: `${height}`, tabindex: '-1' }
      const iframe = createSandboxedIframe({ root: parent, iframeAttributes })
      const page = iframe.contentDocument!
      // Only a doctype that the parser reads keeps a page out of quirks mode.
      page.write(dom.compatMode ? '' : '<!doctype html>')
      page.close()
      // rrweb changes the nodes that it is given.
      const html = structuredClone(dom.childNodes!.at(-1)) as never
      const options = { doc: page, mirror: createMirror(), cache: createCache(), hackCss: false }
      const copy = buildNodeWithSN(html, options)!
      copy.appendChild(page.createElement('style')).append(STILL)
      for (const named of (copy as Element).querySelectorAll('[name]')) removeHidingName(named)
      page.documentElement.replaceWith(copy)
      setBuilt({ view: iframe.contentWindow })
    } catch {
      setBuilt({ view: null })
    }
    return () => parent.replaceChildren()
  }, [root, dom, width, height, title])

  return built?.view
}
