import type { ReactNode } from 'react'
import type { Traffic, TrafficFigures } from '../../../protocol/reports/analytics.js'
import { share, Stat, Stats, useFormat, useWords } from '../../kit/index.js'
import { useText } from './messages.js'

export function Totals({ traffic: { totals, previous } }: { traffic: Traffic }): ReactNode {
  const text = useText()
  const words = useWords()
  const { percent, duration } = useFormat()
  const both = (read: (figures: TrafficFigures) => number | null) => ({
    value: read(totals),
    previous: previous.views ? read(previous) : null,
  })
  const time = totals.visibleTime === null ? { value: null, note: text.needsTracker } : both((all) => all.visibleTime)
  return (
    <Stats>
      <Stat label={words.views} {...both((all) => all.views)} />
      <Stat label={words.visitors} hint={text.visitorsHint} {...both((all) => all.visitors)} />
      <Stat label={words.sessions} hint={text.sessionsHint} {...both((all) => all.sessions)} />
      <Stat
        label={text.newShare}
        hint={text.newShareHint}
        format={percent}
        better="neither"
        {...both((all) => share(all.newVisitors, all.visitors))}
      />
      <Stat
        label={text.bounce}
        hint={text.bounceHint}
        format={percent}
        better="lower"
        {...both((all) => share(all.bounces, all.sessions))}
      />
      <Stat label={text.visible} hint={text.visibleHint} format={duration} {...time} />
    </Stats>
  )
}
