import { createHash } from 'node:crypto'

const SAMPLE = '/projects/monitor999'
const STATE = ['/projects', '/accounts', `${SAMPLE}/funnels`, `${SAMPLE}/tracked-elements`, `${SAMPLE}/sourcemaps`]
const REPORTS = ['traffic', 'trafficTrend', 'trafficPages', 'vitals', 'loadTimings', 'httpTotals', 'eventCatalogue']

const digest = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex')

/** What a server says of the sample project up to the time `to`. Bulky answers are kept as digests. */
export async function answersOf(api: (path: string) => Promise<any>, to: number) {
  const ask = (path: string) =>
    api(`${SAMPLE}/${path}${path.includes('?') ? '&' : '?'}from=${to - 5 * 86_400_000}&to=${to}`)
  const records = []
  for (let cursor = ''; cursor !== null;) {
    const page = await ask(`records?limit=1000&cursor=${cursor}`)
    records.push(...page.records)
    cursor = page.nextCursor
  }
  const [replay] = (await ask('replays')).replays
  const answers: Record<string, unknown> = {
    records: { count: records.length, digest: digest(records) },
    replay: digest(await api(`${SAMPLE}/replays/${replay.id}/events`)),
    issues: (await ask('issues')).issues.map(({ id, title, status, count, culprit }: any) => ({
      id,
      title,
      status,
      count,
      culprit,
    })),
  }
  for (const path of STATE) answers[path] = await api(path)
  for (const name of REPORTS) answers[name] = await ask(`reports/${name}`)
  return answers
}
