/** Which view a moment on the performance timeline belongs to. */
import type { AgentHost, Span } from '../host.js'

export function spanAt({ spans }: AgentHost, time: number): Span | undefined {
  return spans.filter(({ start }) => start <= time).pop()
}

/** Whether a private view began in that stretch. */
export function wentPrivate({ spans, page }: AgentHost, from: number, to: number): boolean {
  return spans.some(({ start, view }) => start >= from && start <= to && page.isPrivate(view.href))
}
