import { Segmented } from 'antd'
import { useState, type ReactNode } from 'react'
import { asyncSnippet } from '../../../sdk/entries/snippet.js'
import { CodeBlock, COLLECTOR, CopyButton, Panel } from '../../kit/index.js'
import { useText } from './messages.js'

const WAYS = ['tag', 'async', 'module'] as const

function codeFor(way: (typeof WAYS)[number], project: string, collector: string): string {
  if (way === 'tag')
    return `<script src="${collector}/sdk/watchpost.js" data-project="${project}" crossorigin></script>`
  if (way === 'async') return asyncSnippet({ project, collector })
  return `import { monitor, tracker } from '@watchpost/browser'

const options = { project: '${project}', collector: '${collector}' }
monitor.init(options)
tracker.init(options)`
}

export function Install({ project }: { project: string }): ReactNode {
  const text = useText()
  const [way, setWay] = useState<(typeof WAYS)[number]>('tag')
  const code = codeFor(way, project, COLLECTOR)
  return (
    <Panel
      title={text.install}
      hint={text.wayHints[way]}
      actions={
        <Segmented value={way} options={WAYS.map((value) => ({ value, label: text.ways[value] }))} onChange={setWay} />
      }
    >
      <div className="stack">
        <CodeBlock code={code} />
        <div className="row">
          <CopyButton primary text={code} label={text.copy} />
          <span className="panel-hint">{way === 'module' ? text.versionOption : text.versionAttribute}</span>
        </div>
        <section className="setup-part">
          <h3>{text.csp}</h3>
          <p className="panel-hint">{way === 'async' ? `${text.cspHint} ${text.cspNonce}` : text.cspHint}</p>
          <CodeBlock code={`script-src ${location.origin};\nconnect-src ${location.origin};`} />
        </section>
      </div>
    </Panel>
  )
}
