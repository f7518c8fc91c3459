/** Which view a moment on the performance timeline belongs to. */
import type { Span, VitalsHost } from '../vitals.js'

export function spanAt({ spans }: VitalsHost, time: number): Span | undefined {
  return spans.filter(({ start }) => start <= time).pop()
}

/** Whether a private view began in that stretch. */
export function wentPrivate({ spans, page }: VitalsHost, from: number, to: number): boolean {
  return spans.some(({ start, view }) => start >= from && start <= to && page.isPrivate(view.href))
}
