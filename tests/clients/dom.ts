/** For the clients' jsdom tests: a fresh page, storage and fake clock for each test. */
import { afterEach, beforeEach, vi } from 'vitest'
import * as monitor from '../../sdk/entries/index.js'
import { testPlatform, type TestPlatform } from '../../sdk/entries/testing.js'
import * as tracker from '../../tracker/entries/index.js'

export const MINUTE = 60_000
export const DAY = 86_400_000

export let platform: TestPlatform
export let clock: TestPlatform['clock']
export let transport: TestPlatform['transport']

beforeEach(() => {
  platform = testPlatform()
  ;({ clock, transport } = platform)
  history.replaceState(null, '', '/')
  document.title = 'Shop'
  document.body.innerHTML = '<p>Tea</p>'.repeat(101)
  setHidden(false)
  // jsdom has no layout.
  Object.assign(document, { scrollingElement: document.documentElement, elementFromPoint: () => null })
})

afterEach(() => {
  monitor.stop()
  tracker.stop()
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
})

export function startMonitor(options: Partial<monitor.MonitorOptions> = {}) {
  monitor.init({ project: 'monitor7', collector: 'https://collector.test', platform, ...options })
}

export function startTracker(options: Partial<tracker.TrackerOptions> = {}) {
  tracker.init({ project: 'monitor7', collector: 'https://collector.test', platform, ...options })
}

/** Runs past start-up, with nothing left queued and the transport's log emptied. */
export async function pastStartUp() {
  await clock.advance(3000)
  await Promise.all([monitor.flush(), tracker.flush()])
  transport.requests.length = 0
}

/** Flushes both clients, and gives the stored records of a type. */
export async function stored(type?: string): Promise<any[]> {
  await Promise.all([monitor.flush(), tracker.flush()])
  return transport.records(type as never)
}

export async function eventsOf(pointId: string | number): Promise<any[]> {
  return (await stored('EVENT')).filter((record) => record.pointId === pointId)
}

export function setHidden(hidden: boolean) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))
}

export function fire(type: string, properties: object = {}, target: EventTarget = window) {
  target.dispatchEvent(Object.assign(new Event(type, { bubbles: true, composed: true }), properties))
}

export function go(address: string) {
  history.pushState(null, '', address)
}

export function $(selector: string): any {
  return document.querySelector(selector)
}
