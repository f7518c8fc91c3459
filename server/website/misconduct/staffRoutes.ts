import { z } from 'zod'
import {
  REPLY_MAX,
  REPORT_STATUSES,
  type MisconductReport,
  type MisconductList,
  type MisconductSummary,
} from '../../../protocol/misconduct.js'
import { LABEL_MAX } from '../../../protocol/limits.js'
import { REPORT_FIELDS } from '../../../protocol/misconductRules.js'
import type { FeatureHost } from '../../features/host.js'
import { described } from '../../platform/http/described.js'
import { readEdit } from '../../platform/http/edits.js'
import { HttpError, notFound, parse } from '../../platform/http/failures.js'
import { tidy, typedNumber } from '../../platform/http/typed.js'
import type { MisconductReports } from './reports.js'

const status = z.enum(REPORT_STATUSES)
const listQuery = z.object({
  status: status.or(z.literal('')).optional(),
  search: z.string().max(LABEL_MAX).default(''),
  offset: typedNumber(z.int().min(0).default(0)),
  limit: typedNumber(z.int().min(1).max(200).default(50)),
})
const change = z.strictObject({ status: status.optional(), reply: z.string().trim().max(REPLY_MAX).optional() })

type OneReport = { Params: { reportId: string; attachmentId?: string } }

function summaryOf(report: MisconductReport): MisconductSummary {
  const { id, subject, reportedName, anonymous, status, receivedAt, updatedAt, attachments } = report
  return { id, subject, reportedName, anonymous, status, receivedAt, updatedAt, attachmentCount: attachments.length }
}

function mentions(report: MisconductReport, search: string): boolean {
  const wanted = tidy(search).toLowerCase()
  return !wanted || REPORT_FIELDS.some((field) => tidy(report[field]).toLowerCase().includes(wanted))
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

export function serveStaff({ api, audit }: FeatureHost, reports: MisconductReports): void {
  async function find({ reportId }: OneReport['Params']): Promise<MisconductReport> {
    const report = await reports.find(reportId)
    if (!report) throw notFound('such report')
    return report
  }

  api.get(
    '/complaints',
    described('listComplaints', { access: 'compliance', query: listQuery }),
    async (request): Promise<MisconductList> => {
      const query = parse(listQuery, request.query)
      // This reads every report, which suits thousands of them and not millions.
      const found = (await reports.list()).filter((report) => mentions(report, query.search))
      const having = (wanted?: string) => found.filter((report) => !wanted || report.status === wanted)
      const counts = Object.fromEntries(REPORT_STATUSES.map((each) => [each, having(each).length]))
      const listed = having(query.status)
      return {
        complaints: listed.slice(query.offset, query.offset + query.limit).map(summaryOf),
        total: listed.length,
        counts: counts as MisconductList['counts'],
      }
    },
  )

  api.get<OneReport>('/complaints/:reportId', described('getComplaint', { access: 'compliance' }), ({ params }) =>
    find(params),
  )

  api.patch<OneReport>(
    '/complaints/:reportId',
    described('changeComplaint', { access: 'compliance', edit: change }),
    async ({ params, body, caller }) => {
      const { given, was } = readEdit(body)
      await reports.change(params.reportId, caller.name, parse(change, given), was)
      return find(params)
    },
  )

  api.delete<OneReport>(
    '/complaints/:reportId',
    described('deleteComplaint', { access: 'compliance' }),
    async ({ params, caller }, reply) => {
      const { id, status } = await find(params)
      if (status !== 'dismissed') throw new HttpError(409, 'not-dismissed', 'Only a dismissed report may be deleted.')
      await audit.add(caller.name, 'complaint.remove', { subject: id })
      await reports.remove(id)
      return reply.code(204).send()
    },
  )

  api.get<OneReport>(
    '/complaints/:reportId/attachments/:attachmentId',
    described('downloadAttachment', { access: 'compliance', gives: 'application/octet-stream' }),
    async ({ params }, reply) => {
      const attachment = (await find(params)).attachments.find(({ id }) => id === params.attachmentId)
      const content = attachment && (await reports.attachments.read(attachment.id))
      if (!content) throw notFound('such attachment')
      return reply.headers(downloadHeaders(attachment.name)).send(content)
    },
  )
}
