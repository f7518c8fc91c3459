import { Segmented } from 'antd'
import type { ReactNode } from 'react'
import type { VitalName } from '../../../protocol/records.js'
import { VITAL_NAMES } from '../../../protocol/reports/monitoring.js'
import type { VitalCause, VitalCauseReports } from '../../../protocol/reports/vitalCauses.js'
import { readableAddress } from '../../../protocol/text.js'
import { VITAL_PHASES } from '../../../protocol/vitals.js'
import {
  formatVital,
  Panel,
  rateVital,
  reportHook,
  seriesColor,
  useFormat,
  useRecordText,
  useScope,
  useValueNames,
  useWords,
  VITAL_TONES,
} from '../../kit/index.js'
import { ReplayLink } from '../../kit/replays/ReplayLink.js'
import { useText } from './messages.js'

const useReport = reportHook<VitalCauseReports>()

const HAS_ELEMENT: Record<VitalName, boolean> = { LCP: true, INP: true, CLS: true, FCP: false, TTFB: false }

interface CauseProps {
  name: VitalName
  cause: VitalCause
}

function Culprit({ name, cause: { page, target, resource, script, otherSources } }: CauseProps): ReactNode {
  const text = useText()
  const words = useWords()
  const scope = useScope()
  const { filter } = useValueNames()
  const place = script?.original
  const source = place ? `${place.file}:${place.line}` : readableAddress(script?.url ?? resource ?? '')
  const others = script ? text.otherScripts : text.otherFiles
  const functionName = place ? place.function : script?.function

  return (
    <dl className="cause-facts">
      <dt>{words.filters.page}</dt>
      <dd>
        <button type="button" title={text.onlyThisPage} onClick={() => scope.setFilter('page', page)}>
          {filter('page', page) || words.unknown}
        </button>
      </dd>
      {HAS_ELEMENT[name] && (
        <>
          <dt>{text.element}</dt>
          <dd className={target ? 'mono' : 'muted'}>{target || text.noElement}</dd>
        </>
      )}
      {source && (
        <>
          <dt>{script ? text.script : text.file}</dt>
          <dd>
            <span className="mono" title={script?.url}>
              {functionName ? `${functionName} (${source})` : source}
            </span>
            {otherSources > 0 && <span className="muted"> {others(otherSources)}</span>}
          </dd>
        </>
      )}
    </dl>
  )
}

function Phases({ name, cause }: CauseProps): ReactNode {
  const format = useFormat()
  const labels = useRecordText().phases
  const phases = VITAL_PHASES[name].map((phase, index) => ({
    label: labels[phase],
    ms: cause.phases[phase] ?? 0,
    background: seriesColor(index),
  }))
  const longest = Math.max(...phases.map(({ ms }) => ms))

  return (
    <div className="cause-phases">
      <div className="cause-bar" aria-hidden>
        {phases.map(({ label, ms, background }) => ms > 0 && <span key={label} style={{ flexGrow: ms, background }} />)}
      </div>
      <ul>
        {phases.map(({ label, ms, background }) => (
          <li key={label} className={ms === longest ? undefined : 'muted'}>
            <i style={{ background }} />
            {label} {format.duration(ms)}
          </li>
        ))}
      </ul>
    </div>
  )
}

function Cause({ name, cause }: CauseProps): ReactNode {
  const text = useText()
  const format = useFormat()
  const { p75, slow, samples, replay } = cause
  const rating = rateVital(name, p75)

  return (
    <li className="cause">
      <div className="cause-figure">
        <strong className={`toned tone-${VITAL_TONES[rating]}`} title={`p75 · ${text.ratings[rating]}`}>
          {formatVital(name, p75, format)}
        </strong>
        <span className="muted">{text.slowViews(format.number(slow), format.number(samples), samples)}</span>
      </div>
      <Culprit name={name} cause={cause} />
      {VITAL_PHASES[name].length > 0 && <Phases name={name} cause={cause} />}
      <div className="cause-replay">
        {replay ? <ReplayLink {...replay} size="small" /> : <span className="muted">{text.notRecorded}</span>}
      </div>
    </li>
  )
}

/** The elements, files and scripts behind a vital's slow views. */
export function Causes({ name, choose }: { name: VitalName; choose(name: VitalName): void }): ReactNode {
  const text = useText()
  const report = useReport('vitalCauses', { name })

  return (
    <Panel
      title={text.causes}
      hint={text.causesHint(VITAL_PHASES[name].length > 0)}
      // The last vital's causes must not be shown in this one's units.
      report={report.isPlaceholderData ? { ...report, data: undefined } : report}
      empty={text.noCauses(name)}
      actions={<Segmented size="small" value={name} options={[...VITAL_NAMES]} onChange={choose} />}
    >
      {(causes) => (
        <ol className="causes">
          {causes.map((cause) => (
            <Cause key={`${cause.page} ${cause.target}`} name={name} cause={cause} />
          ))}
        </ol>
      )}
    </Panel>
  )
}
