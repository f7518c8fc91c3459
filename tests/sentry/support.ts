import type { TestApp } from '../support/app.js'
import { CHROME } from '../support/wire.js'

export const NODE_SDK = { 'user-agent': 'sentry.javascript.node/11.27.0' }

export type Item = [type: string, payload: unknown]

export const envelope = (items: Item[], header: object = {}): string =>
  [header, ...items.flatMap(([type, payload]) => [{ type }, payload])].map((line) => JSON.stringify(line)).join('\n')

/** A project that takes Sentry's SDKs, and ways to send to it as they do. */
export async function sentryProject(t: TestApp, settings: object = {}) {
  const { id, sentry } = await t.api('/projects', { name: 'Test', sentry: { enabled: true }, ...settings })
  const { username: key, pathname } = new URL(sentry.dsn)
  const path = `/api/${pathname.split('/').at(-1)}/envelope/`
  const post = (
    payload: string | Buffer,
    headers: object = {},
    url = `${path}?sentry_key=${key}`,
    remoteAddress?: string,
  ) => t.app.inject({ method: 'POST', url, payload, remoteAddress, headers: { 'user-agent': CHROME, ...headers } })
  return {
    id: id as string,
    dsn: sentry.dsn as string,
    key,
    path,
    post,
    /** Throws unless it is accepted. */
    async send(items: Item[], headers?: object, header?: object) {
      const reply = await post(envelope(items, header), headers)
      if (reply.statusCode !== 200) throw new Error(`${reply.body} ${t.logged.at(-1)}`)
    },
    counts: async (outcome: string): Promise<[string, number][]> =>
      (await t.api(`/projects/${id}/ingest`)).counts
        .filter((each: any) => each.outcome === outcome && each.reason !== 'unknown-project')
        .map(({ reason, count }: any) => [reason, count])
        .sort(),
  }
}
