import { closestAcross } from '../../core/mask.js'
import { unshadowed } from '../../core/unshadowed.js'
import { elementAt } from './anchor.js'
import { el } from './panel.js'
import { STYLES } from './styles.js'

export interface Mounted {
  own: HTMLElement
  /** Keeps it above the page's dialogs. `again` also lifts it above a popover that has just opened. */
  raise(again?: boolean): void
}

/** Under a name of its own, so that it changes no element's path. */
export function mount(...children: Element[]): Mounted {
  const page = unshadowed(document)
  const own = page.createElement('watchpost-overlay')
  const root = own.attachShadow({ mode: 'open' })
  // Unlike a style element, an adopted sheet needs no leave from a content security policy.
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(STYLES)
  root.adoptedStyleSheets = [sheet]
  // No z-index reaches above the top layer.
  const top = root.appendChild(el('div', { popover: 'manual' }, ...children))
  // Typing a name must not fire the page's shortcuts, nor a click close its dialog.
  own.onkeydown = own.onclick = (event: Event) => event.stopPropagation()

  const raise = (again?: boolean) => {
    // A modal dialog's backdrop fills the viewport, and all that is outside the dialog is inert.
    const parent = closestAcross(elementAt(document, 0, 0), 'dialog[open]') ?? page.documentElement
    if (own.parentNode !== parent) parent.append(own)
    if (again) top.togglePopover?.(false)
    top.togglePopover?.(true)
  }
  raise()
  return { own, raise }
}
