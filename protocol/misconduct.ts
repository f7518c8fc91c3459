/** Misconduct reports: the public form's calls and limits, and the inbox that reads them. */
import { DAY_MS } from './limits.js'

export const MISCONDUCT_PATHS = {
  plants: '/api/compliance/complaint/company/dept',
  departmentTypes: '/api/compliance/complaint/company/deptTypes',
  save: '/api/compliance/complaint/save/notoken',
  /** A POST, so that the code is in no address that a proxy might log. */
  lookUp: '/api/compliance/complaint/query/notoken',
  upload: '/api/file/v4/upload',
} as const

/** The integrity section, which is a sealed route. Neither client may record calls under the prefixes either. */
export const INTEGRITY_ROUTE = '/honest'
export const PRIVATE_URL_PREFIXES = ['/api/compliance/', '/api/file/'] as const

/** The text fields of a report, each with its greatest length. */
export const REPORT_FIELD_MAX = {
  subject: 100,
  reportedEmployeeNo: 40,
  reportedName: 100,
  region: 100,
  subsidiary: 100,
  department: 100,
  farmArea: 100,
  content: 5000,
  reporterEmployeeNo: 40,
  reporterName: 100,
  reporterPhone: 40,
  reporterEmail: 200,
} as const

export type ReportField = keyof typeof REPORT_FIELD_MAX
export type ReportFields = Record<ReportField, string>

export const REQUIRED_REPORT_FIELDS: readonly ReportField[] = ['subject', 'reportedName', 'content']
export const REPORTED_FIELDS: readonly ReportField[] = [
  'reportedName',
  'reportedEmployeeNo',
  'region',
  'subsidiary',
  'department',
  'farmArea',
]
/** Dropped from an anonymous report. */
export const REPORTER_FIELDS: readonly ReportField[] = [
  'reporterEmployeeNo',
  'reporterName',
  'reporterPhone',
  'reporterEmail',
]

export const ATTACHMENT_MAX_BYTES = 10_485_760
export const ATTACHMENTS_MAX = 5
export const ATTACHMENT_NAME_MAX = 120
export const ATTACHMENT_TYPES = [
  'jpg',
  'jpeg',
  'png',
  'webp',
  'heic',
  'pdf',
  'doc',
  'docx',
  'xls',
  'xlsx',
  'txt',
  'csv',
  'mp3',
  'm4a',
  'mp4',
  'mov',
  'zip',
] as const
/** An upload that no report has claimed by then is deleted. */
export const ORPHAN_KEEP_MS = DAY_MS
export const REPLY_MAX = 2000

export interface Plant {
  region: string
  subsidiaries: string[]
}

export interface Attachment {
  id: string
  name: string
  bytes: number
}

export type ReportSubmission = Partial<ReportFields> & {
  anonymous?: boolean
  /** Ids given by the upload call. */
  attachments?: string[]
  /** Random, made by the sender. The same report sent again with the same key is stored once and gets the same code. */
  submissionKey?: string
}

export const REPORT_STATUSES = ['received', 'investigating', 'resolved', 'dismissed'] as const
export type ReportStatus = (typeof REPORT_STATUSES)[number]

/** What a query code shows: nothing that the reporter wrote. */
export interface ReportProgress {
  status: ReportStatus
  reply: string
  /** Rounded down to the hour. */
  receivedAt: number
  updatedAt: number
}

/** The `data` of each public call. */
export interface MisconductReplies {
  plants: Plant[]
  departmentTypes: string[]
  save: { queryCode: string }
  lookUp: ReportProgress
  upload: Attachment
}

/** `GET /api/v1/complaints/:id`. */
export interface MisconductReport extends ReportFields, ReportProgress {
  id: string
  anonymous: boolean
  attachments: Attachment[]
  /** Oldest first. */
  history: { time: number; actor: string; status: ReportStatus; reply: string }[]
}

export type MisconductSummary = Pick<
  MisconductReport,
  'id' | 'subject' | 'reportedName' | 'anonymous' | 'status' | 'receivedAt' | 'updatedAt'
> & { attachmentCount: number }

/** `GET /api/v1/complaints?status=&search=&offset=&limit=`, newest first. */
export interface MisconductList {
  complaints: MisconductSummary[]
  total: number
  counts: Record<ReportStatus, number>
}

/** `PATCH /api/v1/complaints/:id`. */
export type MisconductChange = Partial<Pick<MisconductReport, 'status' | 'reply'>>
