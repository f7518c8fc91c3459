import { SCROLL_OFFSET_PX } from '../constants.js'

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches
}

/** Brings the element's top to just below the fixed header. */
export function scrollToElement(element: Element): void {
  const offset = document.querySelector<HTMLElement>('.site-header')?.offsetHeight ?? SCROLL_OFFSET_PX
  scrollTo({ top: scrollY + element.getBoundingClientRect().top - offset })
}
