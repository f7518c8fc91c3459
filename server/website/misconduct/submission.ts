import { z } from 'zod'
import { ATTACHMENTS_MAX, REPORTER_FIELDS, type ReportField } from '../../../protocol/misconduct.js'
import { ID_MAX } from '../../../protocol/limits.js'
import { fieldFault, REPORT_FIELDS, tidyReport, TOO_MANY_ATTACHMENTS } from '../../../protocol/misconductRules.js'
import { parse } from '../../platform/http/failures.js'
import { VisitorError } from '../envelope.js'
import type { NewReport } from './reports.js'

/** Shorter keys would repeat between senders. */
const SUBMISSION_KEY_MIN = 16

const typed = z
  .union([z.string(), z.number()], 'must be text')
  .nullish()
  .transform((value) => String(value ?? '').toWellFormed())

/** Strict, since a misspelt field would otherwise lose part of a report without a word. */
const schema = z.strictObject({
  ...(Object.fromEntries(REPORT_FIELDS.map((field) => [field, typed])) as Record<ReportField, typeof typed>),
  anonymous: z.boolean().optional(),
  attachments: z.array(z.uuid()).default([]),
  submissionKey: z.string().min(SUBMISSION_KEY_MIN).max(ID_MAX).optional(),
})

export function readSubmission(body: unknown): NewReport {
  const submission = parse(schema, body ?? {})
  const fields = tidyReport(submission)
  const attachmentIds = [...new Set(submission.attachments)]
  const fault = REPORT_FIELDS.map((field) => fieldFault(field, fields[field])).find(Boolean)
  if (fault) throw new VisitorError(400, fault)
  if (attachmentIds.length > ATTACHMENTS_MAX) throw new VisitorError(400, TOO_MANY_ATTACHMENTS)
  const anonymous = REPORTER_FIELDS.every((field) => !fields[field])
  return { fields, anonymous, attachmentIds, submissionKey: submission.submissionKey }
}
