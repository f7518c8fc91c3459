/** Each report worked out the slow and obvious way from the world's facts, sharing no code with the server. */
import { DAY, MINUTE, NOW, PAY } from './world.js'

const unique = (items: any[], key: string) => new Set(items.map((item) => item[key])).size
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0)

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => any): Map<any, Item[]> {
  const groups = new Map<any, Item[]>()
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item])
  return groups
}

const clocks = new Map<string, Intl.DateTimeFormat>()

/** Like `2026-03-08 03`: the date and hour that a wall clock in the zone shows. */
export function hourIn(tz: string, time: number): string {
  const options = { timeZone: tz, year: 'numeric', month: '2-digit', day: '2-digit', hour: '2-digit' } as const
  if (!clocks.has(tz)) clocks.set(tz, new Intl.DateTimeFormat('sv', options))
  return clocks.get(tz)!.format(time)
}

export const dateIn = (tz: string, time: number) => hourIn(tz, time).slice(0, 10)

const passes = (fact: any, scope: any) =>
  (scope.bots || !fact.bot) &&
  ['page', 'browser', 'platform', 'version'].every((name) => !scope[name] || fact[name] === scope[name])

export const inScope = (fact: any, scope: any) => fact.time >= scope.from && fact.time < scope.to && passes(fact, scope)

const SESSION_FILTERS = ['entry', 'exit', 'channel', 'referrer', 'utmCampaign', 'utmSource', 'utmMedium', 'audience']

/** The sessions that pass the filters, also those that have no view in scope. */
export function sessionsPassing(facts: any[], scope: any) {
  return [...groupBy(facts, ({ session }) => session).values()]
    .map((own) => {
      const all = own.filter(({ is }) => is === 'view')
      const counted = (kind: string) => own.filter((fact) => fact.is === kind && inScope(fact, scope))
      const facts = { entry: all[0].page, exit: all.at(-1).page, bounced: all.length === 1 }
      return { ...all[0], ...facts, views: counted('view'), beats: counted('heartbeat') }
    })
    .filter((one) => SESSION_FILTERS.every((name) => !scope[name] || one[name] === scope[name]))
}

export const sessionsIn = (facts: any[], scope: any) =>
  sessionsPassing(facts, scope).filter(({ views }) => views.length)

export const viewCounts = (views: any[]) => ({
  views: views.length,
  visitors: unique(views, 'visitor'),
  sessions: unique(views, 'session'),
})

/** The server rounds to a millisecond. */
export const meanTime = (beats: any[], per: string) =>
  beats.length ? sum(beats.map(({ fields }) => fields.stayTime)) / unique(beats, per) : null

export function sessionFigures(sessions: any[]) {
  const fresh = sessions.filter(({ audience }) => audience === 'new')
  return {
    ...viewCounts(sessions.flatMap(({ views }) => views)),
    newVisitors: unique(fresh, 'visitor'),
    bounces: sessions.filter(({ bounced }) => bounced).length,
    visibleTime: meanTime(
      sessions.flatMap(({ beats }) => beats),
      'session',
    ),
  }
}

export const eventCounts = (events: any[]) => ({ count: events.length, visitors: unique(events, 'visitor') })

/** `el_pay` is the visual point on the pay button. */
export function isPoint(fact: any, pointId: string): boolean {
  return pointId === 'el_pay'
    ? fact.pointId === '$click' && fact.fields.xPath.startsWith(PAY)
    : fact.pointId === pointId
}

export function plainFunnel(facts: any[], scope: any, steps: any[], windowMs: number) {
  const isStep = (fact: any, { kind, value }: any) =>
    kind === 'page' ? fact.is === 'view' && fact.page === value : isPoint(fact, value)
  const firstStep = (fact: any) => steps.findLastIndex((step) => isStep(fact, step))

  const attempts = [
    ...groupBy(
      facts.filter((fact) => scope.bots || !fact.bot),
      ({ visitor }) => visitor,
    ).values(),
  ].flatMap((own) => {
    // Within one millisecond, things are taken to have happened in the funnel's order.
    const ordered = own.toSorted((a, b) => a.time - b.time || firstStep(a) - firstStep(b))
    let best: any[] = []
    ordered.forEach((start, index) => {
      if (!isStep(start, steps[0]) || !inScope(start, scope)) return
      const chain = [start]
      for (const fact of ordered.slice(index + 1)) {
        if (steps[chain.length] && isStep(fact, steps[chain.length]) && fact.time - start.time <= windowMs)
          chain.push(fact)
      }
      if (chain.length > best.length) best = chain
    })
    return best.length ? [{ chain: best, faults: own.filter(({ is }) => is === 'fault') }] : []
  })

  return steps.map((_, index) => {
    const here = attempts.filter(({ chain }) => chain[index])
    const people = (index === steps.length - 1 ? [] : here).map(({ chain, faults }) => {
      const [at, next] = [chain[index].time, chain[index + 1]?.time]
      const met = faults.filter(({ time }) => time >= at && time < Math.min(at + 30 * MINUTE, next ?? Infinity))
      return { ...chain[index], went: next !== undefined, took: next - at, isOpen: chain[0].time + windowMs > NOW, met }
    })
    const outcomes = (some: any[]) => ({
      dropped: some.filter(({ went }) => !went).length,
      continued: some.filter(({ went }) => went).length,
    })
    const dropped = people.filter(({ went }) => !went)
    const times = people
      .filter(({ went }) => went)
      .map(({ took }) => took)
      .sort((a, b) => a - b)
    const titles = new Set(dropped.flatMap(({ met }) => met.map(({ title }: any) => title)))
    const meeting = (title: string) => people.filter(({ met }) => met.some((fault: any) => fault.title === title))
    return {
      dropOuts: dropped,
      figures: {
        visitors: here.length,
        ...outcomes(people),
        pending: dropped.filter(({ isOpen }) => isOpen).length,
        timeToNext: times[Math.floor(times.length / 2)] ?? null,
        anyFault: outcomes(people.filter(({ met }) => met.length)),
        faults: Object.fromEntries([...titles].map((title) => [title, outcomes(meeting(title))])),
      },
    }
  })
}

export function plainRetention(facts: any[], scope: any) {
  const { tz, unit, cohort, pointId } = scope
  // Days, or weeks from a Monday, since 1970 by the zone's calendar.
  const periodOf = (time: number) => {
    const day = Date.parse(dateIn(tz, time)) / DAY
    return unit === 'week' ? Math.floor((day + 3) / 7) : day
  }
  const [first, last, present] = [periodOf(scope.from), periodOf(scope.to - 1), periodOf(NOW)]
  const people = [...groupBy(facts, ({ visitor }) => visitor).values()].flatMap((own) => {
    const views = own.filter(({ is }) => is === 'view')
    const eligible = views.filter((view) => (cohort === 'new' ? view.audience === 'new' : periodOf(view.time) >= first))
    const matching = eligible.filter((view) => passes(view, scope) && periodOf(view.time) <= last)
    if (!matching.length) return []
    const returns = pointId ? own.filter((fact) => isPoint(fact, pointId)) : views
    const joined = periodOf((cohort === 'new' ? eligible : matching)[0].time)
    return [{ joined, back: returns.map(({ time }) => periodOf(time)) }]
  })
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const period = first + index
    const members = people.filter(({ joined }) => joined === period)
    const backAfter = (later: number) => members.filter(({ back }) => back.includes(period + later)).length
    return {
      period,
      size: members.length,
      returned: Array.from({ length: present - period }, (_, later) => backAfter(later + 1)),
      unfinished: period < present,
    }
  }).map(({ period, ...row }) => ({
    ...row,
    date: new Date((unit === 'week' ? period * 7 - 3 : period) * DAY).toISOString().slice(0, 10),
  }))
}
