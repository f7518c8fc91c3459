import { ArrowLeftOutlined } from '@ant-design/icons'
import { useEffect, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useScope } from './scope.js'

interface PageProps {
  title: string
  /**
   * In place of a title that names a project, a person or an error, which the browser's history and the dashboard's own
   * monitoring should not keep. A detail page has the name of its list by default.
   */
  tabTitle?: string
  description?: ReactNode
  actions?: ReactNode
  /** The list that a detail page belongs to. */
  back?: { path: string; label: string }
  /** For forms, which read badly at full width. */
  narrow?: boolean
  children?: ReactNode
}

export function Page({
  title,
  back,
  tabTitle = back?.label ?? title,
  description,
  actions,
  narrow,
  children,
}: PageProps): ReactNode {
  const scope = useScope()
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
