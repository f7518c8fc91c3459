import { isTextMasked, isValueMasked, textOf } from '../core/mask.js'
import { recordableTarget } from '../core/pointer.js'
import { unshadowed } from '../core/unshadowed.js'
import { xPathOf } from '../core/xPath.js'
import { CLICK_TEXT_MAX } from '../protocol/clients.js'
import { LABEL_MAX } from '../protocol/limits.js'
import { REDACTED } from '../protocol/redact.js'
import { cut } from '../protocol/text.js'
import type { AgentHost } from './host.js'

export function startClicks(host: AgentHost): void {
  host.onClick((event) => {
    const element = host.isCollecting() && recordableTarget(event, host.page)
    const xPath = element ? xPathOf(element) : ''
    host.clickPaths.set(event.composedPath()[0]!, xPath)
    if (!element) return
    const shown = (text: string | null | false, isMasked: (element: Element) => boolean) =>
      text ? (isMasked(element) ? REDACTED : cut(text, CLICK_TEXT_MAX)) : undefined
    const own = unshadowed(element as HTMLInputElement)
    const { value, type, localName } = own
    const isField = /^(input|textarea|select)$/.test(localName)
    // The value of such an input is its label.
    const isButton = isField && /^(submit|button|reset)$/.test(type)
    host.hold({
      type: 'ELE_BEHAVIOR',
      happenTime: event.happenTime,
      tagName: localName,
      xPath,
      className: cut(own.getAttribute('class') || '', LABEL_MAX) || undefined,
      placeholder: shown(own.getAttribute('placeholder'), isTextMasked),
      inputValue: shown(isField && !isButton && value, isValueMasked),
      innerText:
        (!isField && textOf(element)) || shown(isButton ? value : own.getAttribute('aria-label'), isTextMasked),
    })
  })
}
