import { ArrowLeftOutlined } from '@ant-design/icons'
import { useEffect, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useScope } from './scope.js'

interface PageProps {
  title: string
  description?: ReactNode
  actions?: ReactNode
  /** The list that a detail page belongs to. */
  back?: { path: string; label: string }
  /** For forms, which read badly at full width. */
  narrow?: boolean
  children?: ReactNode
}

export function Page({ title, description, actions, back, narrow, children }: PageProps): ReactNode {
  const scope = useScope()
  // A detail page's title may be someone's name or an error's text, which the browser's history should not keep.
  const tabTitle = back?.label ?? title
  useEffect(() => {
    document.title = `${tabTitle} · Watchpost`
  }, [tabTitle])

  return (
    <div className={narrow ? 'page page-narrow' : 'page'}>
      <header className="page-head">
        <div className="page-heading">
          {back && (
            <Link className="page-back" to={scope.link(back.path)}>
              <ArrowLeftOutlined aria-hidden /> {back.label}
            </Link>
          )}
          <h1>{title}</h1>
          {description && <div className="muted">{description}</div>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  )
}

/** Panels side by side, stacked on narrow screens. `wide-left` gives the first two thirds. */
export function Columns({
  layout = 'two',
  children,
}: {
  layout?: 'two' | 'three' | 'wide-left'
  children: ReactNode
}): ReactNode {
  return <div className={`columns columns-${layout}`}>{children}</div>
}
