/** One-time links with which people make their own accounts. */
import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import {
  INVITATION_MS,
  INVITATION_PATH,
  may,
  type Invitation,
  type InvitationOffer,
  type NewInvitation,
} from '../../../protocol/access.js'
import { changesBetween } from '../../../protocol/changes.js'
import { HOUR_MS, LABEL_MAX } from '../../../protocol/limits.js'
import { described } from '../../platform/http/described.js'
import { HttpError, notFound, parse } from '../../platform/http/failures.js'
import { publicAddress } from '../../platform/http/links.js'
import type { FeatureHost } from '../host.js'
import { issuerOf, presentGrant } from './access.js'
import { anyText, password, username } from './accountInput.js'
import type { StoredInvitation } from './credentials.js'
import { checkProjects, firstProjects, noSingular, role } from './grants.js'
import { signIn } from './signIn.js'

const newInvitation = z.object({
  role,
  projects: firstProjects,
  ...noSingular,
  note: z
    .string()
    .trim()
    .max(LABEL_MAX)
    .transform((text) => text.toWellFormed() || undefined)
    .optional(),
})
const secret = z.object({ token: anyText.trim() })
const acceptance = secret.extend({ username, password })

const shown = ({ issuer: _issuer, ...invitation }: StoredInvitation): Invitation => invitation
const subjectOf = ({ note, id }: Invitation): string => note ?? id.slice(0, 8)

export function invitationRoutes(host: FeatureHost): void {
  const { api, accounts, audit, clock, projects, settings } = host
  const { invitations } = host.credentials

  /** An admin who has left or been demoted must not get back in by a link of their own. */
  async function isOpen({ expiresAt, issuer }: StoredInvitation): Promise<boolean> {
    const held = clock.now() < expiresAt && (await presentGrant(host, issuer))
    return !!held && may(held, 'installation')
  }

  async function open(invitation?: StoredInvitation): Promise<StoredInvitation> {
    if (invitation && (await isOpen(invitation))) return invitation
    throw new HttpError(403, 'invitation', 'This invitation has been used or withdrawn, or has expired.')
  }

  api.get('/invitations', described('listInvitations'), async (): Promise<{ invitations: Invitation[] }> => {
    const all = (await invitations.list()).sort((a, b) => b.createdAt - a.createdAt)
    const stillOpen = await Promise.all(all.map(isOpen))
    return { invitations: all.filter((_, index) => stillOpen[index]).map(shown) }
  })

  api.post(
    '/invitations',
    described('createInvitation', { body: newInvitation }),
    async (request): Promise<NewInvitation> => {
      const { note, ...grant } = parse(newInvitation, request.body)
      await checkProjects(host, grant.projects)
      const [createdAt, createdBy] = [clock.now(), request.caller.name]
      const made = { id: randomUUID(), note, ...grant, createdAt, createdBy, expiresAt: createdAt + INVITATION_MS }
      const token = await invitations.issue({ ...made, issuer: issuerOf(request.caller) })
      await audit.add(createdBy, 'invitation.create', { subject: subjectOf(made), changes: changesBetween({}, grant) })
      return { ...made, token, url: `${publicAddress(settings, request)}/admin${INVITATION_PATH}#${token}` }
    },
  )

  api.delete<{ Params: { invitationId: string } }>(
    '/invitations/:invitationId',
    described('withdrawInvitation'),
    async (request, reply) => {
      const invitation = (await invitations.list()).find(({ id }) => id === request.params.invitationId)
      if (!invitation) throw notFound('such invitation')
      await invitations.revokeWhere(({ id }) => id === invitation.id)
      await audit.add(request.caller.name, 'invitation.remove', { subject: subjectOf(invitation) })
      return reply.code(204).send()
    },
  )

  api.post(
    '/session/invitation/preview',
    described('previewInvitation', { access: 'public', body: secret }),
    async ({ body }): Promise<InvitationOffer> => {
      const {
        role,
        projects: ids,
        createdBy,
        expiresAt,
      } = await open(await invitations.find(parse(secret, body).token))
      const offered = ids && (await projects.list()).filter(({ id }) => ids.includes(id))
      return { role, projects: offered?.map(({ id, name }) => ({ id, name })), createdBy, expiresAt }
    },
  )

  api.post(
    '/session/invitation',
    described('acceptInvitation', { access: 'public', body: acceptance }),
    async (request, reply) => {
      const { token, ...chosen } = parse(acceptance, request.body)
      // Looked at first, so that made-up secrets never wait for a turn to write.
      await open(await invitations.find(token))
      const invitation = await open(await invitations.take(token))
      const grant = { role: invitation.role, projects: invitation.projects }
      const account = await accounts.create({ ...chosen, ...grant }).catch(async (error: unknown) => {
        // A name that is taken must not use up the link.
        if (error instanceof HttpError) await invitations.putBack(token, invitation)
        throw error
      })
      await audit.add(account.username, 'invitation.accept', {
        subject: subjectOf(invitation),
        changes: changesBetween({}, grant),
      })
      return signIn(host, reply, account)
    },
  )

  host.every(HOUR_MS, 'Clearing expired invitations', () =>
    invitations.revokeWhere(({ expiresAt }) => expiresAt <= clock.now()),
  )
}
