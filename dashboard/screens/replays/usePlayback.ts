import { Replayer } from '@rrweb/replay'
import '@rrweb/replay/dist/style.css'
import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react'
import type { ReplayEvent } from '../../../protocol/replay.js'
import { removeHidingName } from '../../kit/replays/hidingNames.js'
import { HELD_STATE_RULES, heldStates, keepFocus } from './heldStates.js'
import { watchAssets } from './missingAssets.js'
import { markMissing, placeholderRules, type PlaceholderLabels } from './placeholders.js'
import { stretchAt, type Stretch } from './stretches.js'

const TICK_MS = 100

interface PlaybackOptions {
  events: ReplayEvent[]
  startAt: number
  speed: number
  /** Jumped over while playing. */
  skipped: Stretch[]
  labels: PlaceholderLabels
}

/** Times are epoch ms. */
export interface Playback {
  time: number
  isPlaying: boolean
  /** The recorded viewport. */
  size?: { width: number; height: number }
  missing: string[]
  seek(time: number, play?: boolean): void
  toggle(): void
}

/** Plays events inside `root`, in a frame whose sandbox allows no script, form, pop-up or navigation. */
export function usePlayback(root: RefObject<HTMLElement | null>, options: PlaybackOptions): Playback {
  const { events, startAt, speed, skipped, labels } = options
  const [start, end] = [events[0]!.timestamp, events.at(-1)!.timestamp]
  const replayer = useRef<Replayer>(undefined)
  const [time, setTime] = useState(startAt)
  const [isPlaying, setPlaying] = useState(false)
  const [size, setSize] = useState<Playback['size']>()
  const [missing, setMissing] = useState<string[]>([])

  function seek(to: number, play = isPlaying): void {
    const target = Math.min(Math.max(to, start), end)
    const goesOn = play && target < end
    // rrweb applies the events before the offset, and not those at it.
    replayer.current?.[goesOn ? 'play' : 'pause'](target - start + 1)
    setTime(target)
    setPlaying(goesOn)
  }

  const begin = useEffectEvent(() => {
    replayer.current?.setConfig({ speed })
    seek(time, time === startAt || isPlaying)
  })

  const tick = useEffectEvent(() => {
    if (!isPlaying || !replayer.current) return
    const now = start + replayer.current.getCurrentTime()
    const skip = stretchAt(skipped, now)
    if (skip) seek(skip.to)
    else setTime(Math.min(now, end))
  })

  useEffect(() => {
    const assets = watchAssets((asset) => setMissing((known) => (known.includes(asset) ? known : [...known, asset])))
    markMissing(events)
    const made = new Replayer([...events] as ConstructorParameters<typeof Replayer>[0], {
      root: root.current!,
      insertStyleRules: [...placeholderRules(labels), ...HELD_STATE_RULES],
      plugins: [
        { onBuild: (node) => assets.watch(node as Node) },
        { onBuild: removeHidingName },
        heldStates,
        keepFocus(),
      ],
      mouseTail: false,
      showWarning: false,
      // The recorded page must not take the keyboard from the controls.
      triggerFocus: false,
      useVirtualDom: false,
    })
    made.iframe.tabIndex = -1
    made.iframe.title = root.current!.dataset.title ?? ''
    made.on('resize', (next) => setSize(next as Playback['size']))
    made.on('finish', () => {
      setTime(end)
      setPlaying(false)
    })
    // rrweb draws the first snapshot on a timer of its own, which would undo an earlier seek.
    const starter = setTimeout(() => {
      replayer.current = made
      begin()
    }, 5)
    const ticker = setInterval(() => {
      tick()
      if (made.iframe.contentWindow) assets.inspect(made.iframe.contentWindow)
    }, TICK_MS)
    return () => {
      clearTimeout(starter)
      clearInterval(ticker)
      replayer.current = undefined
      made.destroy()
    }
  }, [events, end, labels, root])

  useEffect(() => replayer.current?.setConfig({ speed }), [speed])

  return { time, isPlaying, size, missing, seek, toggle: () => seek(time >= end ? start : time, !isPlaying) }
}
