import { useId, type ReactNode } from 'react'
import { Loaded, type LoadedProps } from './Loaded.js'

interface Frame {
  title?: ReactNode
  /** One quiet line under the title. */
  hint?: ReactNode
  actions?: ReactNode
  /** No padding, for tables and record lists. */
  flush?: boolean
}

type PanelProps<T> = Frame & (LoadedProps<T> | { report?: undefined; children: ReactNode })

/** A titled card. With a `report`, its child is a function of the data. */
export function Panel<T>(props: PanelProps<T>): ReactNode {
  const { title, hint, actions, flush } = props
  const titleId = useId()
  return (
    <section className={flush ? 'panel panel-flush' : 'panel'} aria-labelledby={title ? titleId : undefined}>
      {(title || actions) && (
        <header className="panel-head">
          <div className="panel-heading">
            {title && <h2 id={titleId}>{title}</h2>}
            {hint && <div className="panel-hint">{hint}</div>}
          </div>
          {actions && <div className="row">{actions}</div>}
        </header>
      )}
      <div className="panel-body">{props.report ? <Loaded {...props} /> : props.children}</div>
    </section>
  )
}
