import { z } from 'zod'
import {
  REPLY_MAX,
  REPORT_STATUSES,
  type Complaint,
  type ComplaintList,
  type ComplaintSummary,
} from '../../../protocol/compliance.js'
import { LABEL_MAX } from '../../../protocol/limits.js'
import { REPORT_FIELDS } from '../../../protocol/reportRules.js'
import type { FeatureHost } from '../../features/host.js'
import { readEdit } from '../../platform/http/edits.js'
import { HttpError, notFound, parse } from '../../platform/http/failures.js'
import { tidy, typedNumber } from '../../platform/http/typed.js'
import type { Complaints } from './complaints.js'

const COMPLIANCE = { config: { access: 'compliance' } } as const

const status = z.enum(REPORT_STATUSES)
const listQuery = z.object({
  status: status.or(z.literal('')).optional(),
  search: z.string().max(LABEL_MAX).default(''),
  offset: typedNumber(z.int().min(0).default(0)),
  limit: typedNumber(z.int().min(1).max(200).default(50)),
})
const change = z.strictObject({ status: status.optional(), reply: z.string().trim().max(REPLY_MAX).optional() })

type OneComplaint = { Params: { complaintId: string; attachmentId?: string } }

function summaryOf(complaint: Complaint): ComplaintSummary {
  const { id, subject, reportedName, anonymous, status, receivedAt, updatedAt, attachments } = complaint
  return { id, subject, reportedName, anonymous, status, receivedAt, updatedAt, attachmentCount: attachments.length }
}

function mentions(complaint: Complaint, search: string): boolean {
  const wanted = tidy(search).toLowerCase()
  return !wanted || REPORT_FIELDS.some((field) => tidy(complaint[field]).toLowerCase().includes(wanted))
}

/** A stranger's file is never shown in the dashboard's origin, whatever it claims to be. */
function downloadHeaders(name: string): Record<string, string> {
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)
  return {
    'content-type': 'application/octet-stream',
    'content-disposition': `attachment; filename="${name.replace(/[^\w. -]/g, '_')}"; filename*=UTF-8''${encoded}`,
    'content-security-policy': "default-src 'none'; sandbox",
  }
}

export function serveInbox({ api, audit }: FeatureHost, complaints: Complaints): void {
  async function find({ complaintId }: OneComplaint['Params']): Promise<Complaint> {
    const complaint = await complaints.find(complaintId)
    if (!complaint) throw notFound('such report')
    return complaint
  }

  api.get('/complaints', COMPLIANCE, async (request): Promise<ComplaintList> => {
    const query = parse(listQuery, request.query)
    const found = (await complaints.list()).filter((complaint) => mentions(complaint, query.search))
    const having = (wanted?: string) => found.filter((complaint) => !wanted || complaint.status === wanted)
    const counts = Object.fromEntries(REPORT_STATUSES.map((each) => [each, having(each).length]))
    const listed = having(query.status)
    return {
      complaints: listed.slice(query.offset, query.offset + query.limit).map(summaryOf),
      total: listed.length,
      counts: counts as ComplaintList['counts'],
    }
  })

  api.get<OneComplaint>('/complaints/:complaintId', COMPLIANCE, ({ params }) => find(params))

  api.patch<OneComplaint>('/complaints/:complaintId', COMPLIANCE, async ({ params, body, caller }) => {
    const { given, was } = readEdit(body)
    await complaints.change(params.complaintId, caller.name, parse(change, given), was)
    return find(params)
  })

  api.delete<OneComplaint>('/complaints/:complaintId', COMPLIANCE, async ({ params, caller }, reply) => {
    const { id, status } = await find(params)
    if (status !== 'dismissed') throw new HttpError(409, 'not-dismissed', 'Only a dismissed report may be deleted.')
    await audit.add(caller.name, 'complaint.remove', { subject: id })
    await complaints.remove(id)
    return reply.code(204).send()
  })

  api.get<OneComplaint>('/complaints/:complaintId/attachments/:attachmentId', COMPLIANCE, async ({ params }, reply) => {
    const attachment = (await find(params)).attachments.find(({ id }) => id === params.attachmentId)
    const content = attachment && (await complaints.attachments.read(attachment.id))
    if (!content) throw notFound('such attachment')
    return reply.headers(downloadHeaders(attachment.name)).send(content)
  })
}
