import { z } from 'zod'
import { mayOpen } from '../../../protocol/access.js'
import { AUDIT_PAGE_MAX } from '../../../protocol/admin.js'
import type { Feature } from '../host.js'
import { described } from '../../platform/http/described.js'
import { parse } from '../../platform/http/failures.js'
import { typedNumber, optionalText } from '../../platform/http/typed.js'
import { accountRoutes } from './accountRoutes.js'
import { invitationRoutes } from './invitationRoutes.js'
import { projectRoutes } from './projectRoutes.js'
import { sessionRoutes } from './sessionRoutes.js'
import { tokenRoutes } from './tokenRoutes.js'

const auditQuery = z.object({
  limit: typedNumber(z.int().min(1).max(AUDIT_PAGE_MAX).default(AUDIT_PAGE_MAX)),
  cursor: optionalText,
  q: optionalText,
  actions: optionalText.transform((list) => list?.split(',')),
})

export const adminFeature: Feature = (host) => {
  sessionRoutes(host)
  accountRoutes(host)
  tokenRoutes(host)
  invitationRoutes(host)
  projectRoutes(host)
  host.api.get(
    '/audit',
    described('listAuditEntries', { access: 'admin', query: auditQuery }),
    async ({ query, caller }) => {
      const projects = caller.projects && (await host.projects.list()).filter(({ id }) => mayOpen(caller, id))
      return host.audit.page({ ...parse(auditQuery, query), projects })
    },
  )
}
