import { EARLY_CALLS_MAX } from '../protocol/clients.js'
import type { Client } from './client.js'
import { attempt } from './guard.js'

/** What is needed of a click, in a form that outlasts its event. */
export interface Click extends Pick<MouseEvent, 'clientX' | 'clientY' | 'composedPath'> {
  happenTime: number
}

export type OnClick = (listener: (click: Click) => void) => void

/**
 * The code that describes clicks may arrive a moment after the client. This gives the function with which it listens,
 * and which first hands it the clicks that the present view has had meanwhile.
 */
export function keepClicks({ listen, onView, notePointer, clock }: Client): OnClick {
  const early: [Click, mayBeTold: () => boolean][] = []
  let take = (click: Click): unknown => early.length < EARLY_CALLS_MAX && early.push([click, notePointer()])

  listen<MouseEvent>('click', (event) => {
    const path = event.composedPath()
    take({ clientX: event.clientX, clientY: event.clientY, composedPath: () => path, happenTime: clock.now() })
  })
  onView(() => (early.length = 0))

  return (listener) => {
    take = listener
    for (const [click, mayBeTold] of early.splice(0)) attempt(() => mayBeTold() && listener(click))
  }
}
