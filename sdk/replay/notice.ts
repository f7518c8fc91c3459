import type { Lifetime } from '../../core/lifetime.js'
import { unshadowed } from '../../core/unshadowed.js'
import { addOwnLayer } from './ownLayer.js'

const TEXT = {
  en: '● Recording this page for support. What you type is hidden.',
  zh: '● 正在录制本页面以协助排查问题，输入内容不会被记录。',
}

const STYLE = `all:initial;position:fixed;z-index:2147483647;left:12px;bottom:12px;max-width:calc(100vw - 110px);
padding:6px 12px;border-radius:16px;background:#b42318;color:#fff;font:13px/1.5 system-ui,sans-serif;pointer-events:none`

/** Gives a function that shows or hides the tooltip which tells a visitor that support is recording them. */
export function createNotice(lifetime: Lifetime): (isShown: boolean) => void {
  let layer: HTMLElement | undefined
  const show = (isShown: boolean) => {
    if (isShown === !!layer) return
    layer?.remove()
    layer = undefined
    if (!isShown) return
    const page = unshadowed(document)
    const notice = page.createElement('div')
    notice.setAttribute('role', 'status')
    notice.style.cssText = STYLE
    notice.textContent = /^zh/i.test(page.documentElement.lang || navigator.language) ? TEXT.zh : TEXT.en
    layer = addOwnLayer(notice)
  }
  lifetime.onStop(() => show(false))
  return show
}
