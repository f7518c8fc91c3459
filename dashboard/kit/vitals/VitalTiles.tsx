import type { ReactNode } from 'react'
import type { VitalName } from '../../../protocol/records.js'
import { VITAL_LIMITS, VITAL_NAMES, type VitalFigures } from '../../../protocol/reports/monitoring.js'
import { Badge, formatVital, Loaded, rateVital, Stat, Stats, useFormat, useScope, VITAL_TONES } from '../index.js'
import { useReport } from '../monitoring/useReport.js'
import { useVitalText } from './messages.js'
import './vitalTiles.css'

function Rating({ name, figures: { p75, samples, good, poor } }: { name: VitalName; figures: VitalFigures }) {
  const text = useVitalText()
  const format = useFormat()
  if (p75 === null) return text.noSamples
  const rating = rateVital(name, p75)
  const parts = Object.entries({ good, fair: samples - good - poor, poor }) as [keyof typeof VITAL_TONES, number][]
  const summary = parts.map(([part, count]) => `${text.ratings[part]} ${format.percent(count / samples)}`).join(', ')
  return (
    <>
      <div className="vital-split" role="img" aria-label={summary} title={summary}>
        {parts.map(
          ([part, count]) => count > 0 && <span key={part} className={`vital-${part}`} style={{ flexGrow: count }} />,
        )}
      </div>
      <div className="vital-verdict">
        <Badge tone={VITAL_TONES[rating]}>{text.ratings[rating]}</Badge>{' '}
        {text.samples(samples, format.compact(samples))}
      </div>
    </>
  )
}

/** The five Web Vitals at p75. Each leads to its trend. */
export function VitalTiles(): ReactNode {
  const text = useVitalText()
  const format = useFormat()
  const scope = useScope()
  return (
    <Loaded report={useReport('vitals')} height={146}>
      {({ current, previous }) => (
        <Stats>
          {VITAL_NAMES.map((name) => (
            <Stat
              key={name}
              label={`${name} · ${text.vitals[name].short}`}
              hint={text.vitalHint(text.vitals[name].long, formatVital(name, VITAL_LIMITS[name].good, format))}
              value={current[name].p75}
              previous={previous[name].p75}
              format={(value) => formatVital(name, value, format)}
              better="lower"
              to={scope.link('performance', { vital: name })}
              note={<Rating name={name} figures={current[name]} />}
            />
          ))}
        </Stats>
      )}
    </Loaded>
  )
}
