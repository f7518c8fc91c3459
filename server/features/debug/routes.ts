import { randomUUID } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import {
  DEBUG_DEFAULT_MINUTES,
  DEBUG_MAX_MINUTES,
  DEBUG_WAIT_MS,
  type DebugSession,
  type DebugStatus,
} from '../../../protocol/debug.js'
import type { FeatureHost } from '../host.js'
import { described } from '../../platform/http/described.js'
import { HttpError, parse } from '../../platform/http/failures.js'
import { typedNumber } from '../../platform/http/typed.js'
import { identify, nameOf, personFields } from '../people/identity.js'
import type { DebugSessions } from './sessions.js'

const PATH = '/projects/:id/debug'

const person = z.object(personFields)
const options = z.object({ consolePanel: z.boolean().optional(), record: z.boolean().optional() })
const startOptions = options.extend({
  minutes: typedNumber(z.int().min(1).max(DEBUG_MAX_MINUTES).default(DEBUG_DEFAULT_MINUTES)),
})

export function debugRoutes({ api, store, clock, audit, projectOf }: FeatureHost, sessions: DebugSessions): void {
  /** The person is named in the body, or for calls without one in the query. */
  async function subjectOf(request: FastifyRequest) {
    const { id: project } = await projectOf(request)
    const { key } = await identify(store, project, parse(person, request.body ?? request.query))
    const name = nameOf(key)
    const log = (action: string): Promise<void> =>
      audit.add(request.caller.name, `debug.${action}`, { project, subject: name })
    return { project, key, name, log }
  }

  /** Changes a session that has not expired. */
  async function change(
    request: FastifyRequest,
    actions: string[],
    edit: (session: DebugSession) => Partial<DebugSession>,
  ): Promise<DebugSession> {
    const { project, name, log } = await subjectOf(request)
    const changed = await sessions.update(project, name, (session) => {
      if (session && session.expiresAt > clock.now()) return { ...session, ...edit(session) }
      throw new HttpError(409, 'not-debugging', `Remote debug is not on for ${name}.`)
    })
    for (const action of actions) await log(action)
    return changed
  }

  const newRecording = (): DebugSession['recording'] => ({ videoId: randomUUID(), createdAt: clock.now() })
  const actionsOf = ({ consolePanel, record }: z.output<typeof options>): string[] => [
    ...(consolePanel ? ['panel'] : []),
    ...(record ? ['record'] : []),
  ]

  api.post(PATH, described('startDebug', { body: [person, startOptions], status: 201 }), async (request, reply) => {
    const { project, key, name, log } = await subjectOf(request)
    const { minutes, ...wanted } = parse(startOptions, request.body ?? {})
    for (const action of ['start', ...actionsOf(wanted)]) await log(action)
    const now = clock.now()
    const session = await sessions.update(project, name, () => ({
      person: key,
      startedBy: request.caller.name,
      startedAt: now,
      minutes,
      expiresAt: now + DEBUG_WAIT_MS,
      consolePanel: wanted.consolePanel ?? false,
      recording: wanted.record ? newRecording() : undefined,
      viewers: [],
    }))
    reply.code(201)
    return session
  })

  api.get(PATH, described('getDebug', { access: 'admin', query: person }), async (request): Promise<DebugStatus> => {
    const { project, name, log } = await subjectOf(request)
    const session = await sessions.get(project, name)
    const devices = session
      ? (await sessions.devices(project, name)).filter(({ time }) => time >= session.startedAt)
      : []
    const viewer = request.caller.name
    if (devices.length && !session!.viewers.includes(viewer)) {
      await log('view')
      await sessions.update(project, name, (now) => now && { ...now, viewers: [...new Set([...now.viewers, viewer])] })
    }
    return { session: session ?? null, devices, now: clock.now() }
  })

  api.patch(PATH, described('changeDebug', { body: [person, options] }), (request) => {
    const wanted = parse(options, request.body ?? {})
    const endings = [wanted.consolePanel === false && 'panelOff', wanted.record === false && 'recordOff']
    return change(
      request,
      [...actionsOf(wanted), ...endings.filter((action) => action !== false)],
      ({ consolePanel, recording }) => ({
        consolePanel: wanted.consolePanel ?? consolePanel,
        recording: wanted.record === undefined ? recording : wanted.record ? newRecording() : undefined,
      }),
    )
  })

  api.post(`${PATH}/clear`, described('clearVisitorStorage', { body: person }), (request) =>
    change(request, ['clear'], () => ({ clear: { requestedAt: clock.now() } })),
  )

  api.delete(PATH, described('stopDebug', { query: person }), (request) =>
    change(request, ['stop'], () => ({ expiresAt: clock.now() })),
  )
}
