import { useEffect, useState, type ReactNode } from 'react'
import { useDocumentTheme } from '../kit/theme.js'
import { Brand } from '../shell/Brand.js'
import { DASHBOARD_ROOT } from '../kit/addresses.js'
import { sendSoon, type Clients } from './clients.js'
import { FAULTS } from './faults.js'
import { useText } from './messages.js'
import type { Upload } from './uploads.js'
import { UploadView } from './UploadView.js'

const UPLOADS_SHOWN = 20

interface PlaygroundProps {
  project: string
  /** Missing when the script did not load. */
  clients?: Clients
  uploads: EventTarget
}

export function Playground({ project, clients, uploads }: PlaygroundProps): ReactNode {
  const text = useText()
  const [sent, setSent] = useState<Upload[]>([])
  const labels: Record<string, string> = text.faults
  useDocumentTheme()
  useEffect(() => {
    document.title = `${text.title} · Watchpost`
  }, [text])
  useEffect(() => {
    const add = (event: Event) => setSent((earlier) => [...earlier, (event as CustomEvent<Upload>).detail])
    uploads.addEventListener('upload', add)
    return () => uploads.removeEventListener('upload', add)
  }, [uploads])

  function trigger(fault: (clients: Clients) => unknown) {
    if (!clients) return
    fault(clients)
    void sendSoon(clients)
  }

  return (
    <main className="playground">
      <header>
        <Brand />
        <a href={`${DASHBOARD_ROOT}/records?project=${encodeURIComponent(project)}`}>{text.seeRecords}</a>
      </header>
      <h1>{text.title}</h1>
      <p className="muted">{text.intro(project)}</p>
      {!clients && (
        <p role="alert" className="toned tone-bad">
          {text.notLoaded}
        </p>
      )}
      <div className="playground-columns">
        <div className="stack">
          {(Object.keys(FAULTS) as (keyof typeof FAULTS)[]).map((group) => (
            <section key={group}>
              <h2>{text.groups[group]}</h2>
              <div className="row">
                {Object.entries(FAULTS[group]).map(([name, fault]) => (
                  <button key={name} type="button" disabled={!clients} onClick={() => trigger(fault)}>
                    {labels[name]}
                  </button>
                ))}
              </div>
              <p className="muted">{text.notes[group]}</p>
            </section>
          ))}
        </div>
        <section>
          <h2>{text.sent}</h2>
          {sent.length === 0 && <p className="muted">{text.nothingSent}</p>}
          {sent
            .map((upload, index) => <UploadView key={index} upload={upload} />)
            .slice(-UPLOADS_SHOWN)
            .reverse()}
        </section>
      </div>
    </main>
  )
}
