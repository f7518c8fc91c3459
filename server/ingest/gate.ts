import { createHmac } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import type { Project } from '../../protocol/admin.js'
import { SIGNATURE_KEEP_MS } from '../../protocol/limits.js'
import { SIGNATURE_HEADER } from '../../protocol/wire.js'
import type { Clock } from '../platform/clock.js'
import { isAllowedOrigin, isOwnOrigin } from '../platform/http/origins.js'
import { sameText } from '../platform/secrets.js'
import { Refusal } from './refusal.js'

/** Decides which pages may upload. Each check throws a `Refusal` that names the cause. */
export interface Gate {
  /** A keyed digest of `text`, the same on every collector that shares the store. */
  mac(text: string): string
  /** Takes up the key that the store now holds, after a restore or a first start side by side with another collector. */
  useSecret(secret: string): void
  /** The token that initCf gives out. It is no secret: it shows only that the sender asked from an allowed origin. */
  signatureFor(project: Project): string
  checkOrigin(request: FastifyRequest, project: Project): void
  /** Checks the project and the origin. */
  admit(request: FastifyRequest, projectId: unknown): Promise<Project>
  /** Checks the signature too, from the header or else from the body. */
  admitSigned(request: FastifyRequest, projectId: unknown, signatureInBody?: unknown): Promise<Project>
}

interface Dependencies {
  projects: { find(id: string): Promise<Project | undefined> }
  clock: Clock
  secret: string
}

export function createGate(deps: Dependencies): Gate {
  const { projects, clock } = deps
  let { secret } = deps
  const mac = (text: string): string => createHmac('sha256', secret).update(text).digest('hex').slice(0, 32)
  const sign = (project: Project, issued: number): string => `${issued.toString(36)}.${mac(`${project.id} ${issued}`)}`

  function isValid(signature: unknown, project: Project): boolean {
    if (typeof signature !== 'string') return false
    const issued = parseInt(signature, 36)
    return clock.now() - issued <= 2 * SIGNATURE_KEEP_MS && sameText(signature, sign(project, issued))
  }

  async function find(projectId: unknown): Promise<Project> {
    const id = typeof projectId === 'string' ? projectId.slice(0, 80) : ''
    const project = await projects.find(id)
    if (!project) throw new Refusal(404, 'unknown-project', `There is no project "${id}".`, { detail: id })
    return project
  }

  function checkOrigin(request: FastifyRequest, project: Project): void {
    const { origin = '' } = request.headers
    if (isAllowedOrigin(origin, project.origins) || isOwnOrigin(request)) return
    throw new Refusal(403, 'origin', `The origin "${origin}" is not among those allowed for ${project.id}.`, {
      project: project.id,
      detail: origin,
    })
  }

  return {
    mac,
    checkOrigin,
    useSecret(next) {
      secret = next
    },
    signatureFor: (project) => sign(project, clock.now()),
    async admit(request, projectId) {
      const project = await find(projectId)
      checkOrigin(request, project)
      return project
    },
    async admitSigned(request, projectId, signatureInBody) {
      const project = await find(projectId)
      // A beacon from a page with `Referrer-Policy: no-referrer` has the origin "null"; its signature vouches for it.
      if (request.headers.origin !== 'null') checkOrigin(request, project)
      if (!isValid(request.headers[SIGNATURE_HEADER] || signatureInBody, project)) {
        throw new Refusal(401, 'signature', 'The signature is missing, wrong or expired. initCf gives a new one.', {
          project: project.id,
        })
      }
      return project
    },
  }
}
