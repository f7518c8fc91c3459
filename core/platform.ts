export type Stop = () => void

export interface Clock {
  /** Epoch ms. */
  now(): number
  /** Ms on a clock that never jumps, for durations. */
  elapsed(): number
  after(ms: number, callback: () => void): Stop
}

/** The collector's answer. `status` is 0 when there was none. */
export interface Reply<Data = unknown> {
  status: number
  data?: Data
  /** Seconds. */
  retryAfter?: number
}

export interface Transport {
  /** Never rejects. */
  post(url: string, body: string | ArrayBuffer, signature?: string): Promise<Reply>
  /** Whether the browser took the request. */
  beacon(url: string, body: string): boolean
}

export interface KeyValues extends Pick<Storage, 'getItem' | 'removeItem'> {
  /** Only cookies expire by themselves. */
  setItem(key: string, value: string, keepMs?: number): void
}

/**
 * What the clients take from the outside world, apart from the DOM and the browser's own timings. The bundled libraries
 * (rrweb, web-vitals, html2canvas and eruda) bypass it, and use the real clock.
 */
export interface Platform {
  clock: Clock
  transport: Transport
  /** From 0 up to 1. */
  random(): number
  /** May throw, as reading `localStorage` does where it is blocked. */
  storage(): KeyValues
  /** The same for `sessionStorage`. */
  tabStorage(): KeyValues
  /** The cookies that a domain shares with its subdomains. */
  cookies?(domain: string): KeyValues
  /** Imports a lazy bundle. */
  load(url: string): Promise<{ default(host: never): unknown }>
}
