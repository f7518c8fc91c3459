import { Component, type ErrorInfo, type ReactNode } from 'react'
import { withEachRun } from '../launch.js'

export interface ErrorBoundaryProps {
  children?: ReactNode
  /** Shown in place of the children after an error. `reset` tries them again. */
  fallback?: ReactNode | ((failure: { error: unknown; reset(): void }) => ReactNode)
  /** When this changes, as a route's path does, the children are tried again. */
  resetKey?: unknown
  /** Errors with the same fingerprint are one issue. */
  fingerprint?: string
  /** In a widget: the project that its errors go to. */
  project?: string
  onError?(error: unknown, info: ErrorInfo): void
}

interface State {
  failure?: { error: unknown }
}

/** Reports a rendering error with its component stack, and shows a fallback instead of a blank page. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, State> {
  override state: State = {}

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } }
  }

  override componentDidCatch(error: unknown, info: ErrorInfo): void {
    const { fingerprint, project } = this.props
    const options = { fingerprint, project, context: { componentStack: info.componentStack } }
    withEachRun((agent) => agent.captureError(error, options, 'react'))
    this.props.onError?.(error, info)
  }

  override componentDidUpdate(previous: ErrorBoundaryProps, previousState: State): void {
    if (previousState.failure && !Object.is(previous.resetKey, this.props.resetKey)) this.reset()
  }

  private reset = (): void => this.setState({ failure: undefined })

  override render(): ReactNode {
    const { children, fallback } = this.props
    const { failure } = this.state
    if (!failure) return children
    return typeof fallback === 'function' ? fallback({ ...failure, reset: this.reset }) : fallback
  }
}
