import type { FastifyRequest } from 'fastify'
import type { Project } from '../../../protocol/admin.js'
import { SENTRY_AUTH_HEADER } from '../../../protocol/sentry.js'
import { Refusal } from '../../ingest/refusal.js'
import { sameText } from '../../platform/secrets.js'
import type { Services } from '../host.js'
import { keyOf, numberOf } from './dsn.js'
import { objectIn, textIn, type Raw } from './loose.js'

const numberIn = ({ params }: FastifyRequest): string => textIn(objectIn(params).number)

export async function findProject({ projects }: Services, request: FastifyRequest): Promise<Project | undefined> {
  const number = numberIn(request)
  return (await projects.list()).find(({ id }) => numberOf(id) === number)
}

export async function admit(services: Services, request: FastifyRequest): Promise<Project> {
  const project = await findProject(services, request)
  if (!project) {
    const detail = numberIn(request)
    throw new Refusal(404, 'unknown-project', `No project has a DSN that ends in ${detail}.`, { detail })
  }
  if (!project.sentry?.enabled) {
    const message = `${project.id} does not take Sentry's SDKs. Its settings can allow them.`
    throw new Refusal(403, 'sentry-off', message, { project: project.id })
  }
  // A browser always names its origin. A server or a tunnel has none to name.
  if (request.headers.origin !== undefined) services.gate.checkOrigin(request, project)
  return project
}

/** The key comes in the address or in a header, and through a tunnel in the envelope's own header. */
export function checkKey(request: FastifyRequest, header: Raw, project: Project): void {
  const key =
    textIn(objectIn(request.query).sentry_key) ||
    /sentry_key=(\w+)/.exec(textIn(request.headers[SENTRY_AUTH_HEADER]))?.[1] ||
    /^https?:\/\/(\w+)[:@]/.exec(textIn(header.dsn))?.[1]
  if (sameText(key ?? '', keyOf(project))) return
  const message = `The key is missing, or is not that of ${project.id}. The project's settings show its DSN.`
  throw new Refusal(401, 'sentry-key', message, { project: project.id })
}
