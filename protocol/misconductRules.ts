/** What makes a misconduct report acceptable. The form and the server apply the same rules, in the same words. */
import {
  ATTACHMENT_MAX_BYTES,
  ATTACHMENT_TYPES,
  ATTACHMENTS_MAX,
  REPORT_FIELD_MAX,
  REPORTER_FIELDS,
  REQUIRED_REPORT_FIELDS,
  type ReportField,
  type ReportFields,
  type ReportStatus,
  type ReportSubmission,
} from './misconduct.js'
import type { Wording } from './content.js'

export const REPORT_FIELDS = Object.keys(REPORT_FIELD_MAX) as ReportField[]

export const REPORT_LABELS: Record<ReportField, Wording> = {
  subject: { zh: '举报主题', en: 'Subject' },
  reportedEmployeeNo: { zh: '被举报人工号', en: 'Their employee number' },
  reportedName: { zh: '被举报人姓名', en: 'Name of the person reported' },
  region: { zh: '省份或区域', en: 'Province or region' },
  subsidiary: { zh: '子公司', en: 'Subsidiary' },
  department: { zh: '部门', en: 'Department' },
  farmArea: { zh: '场次或场区', en: 'Farm number or area' },
  content: { zh: '举报内容', en: 'What happened' },
  reporterEmployeeNo: { zh: '举报人工号', en: 'Reporter’s employee number' },
  reporterName: { zh: '举报人姓名', en: 'Reporter’s name' },
  reporterPhone: { zh: '联系电话', en: 'Mobile number' },
  reporterEmail: { zh: '电子邮箱', en: 'Email' },
}

export const STATUS_LABELS: Record<ReportStatus, Wording> = {
  received: { zh: '已受理', en: 'Received' },
  investigating: { zh: '调查中', en: 'Investigating' },
  resolved: { zh: '已办结', en: 'Resolved' },
  dismissed: { zh: '不予立案', en: 'Dismissed' },
}

/** Spaces, dashes of any kind, dots, brackets, and the invisible marks that come with a number copied from contacts. */
const SEPARATORS = /[\s\p{Pd}\p{Cf}−ー.()]/gu

/** The 11 digits of a mainland mobile number, however it was typed; undefined if it is not one. */
export function mainlandPhone(typed: string): string | undefined {
  const compact = typed.normalize('NFKC').replace(SEPARATORS, '')
  return /^(?:\+86|0086)?(1\d{10})$/.exec(compact)?.[1]
}

/** Every field, trimmed and in its stored form. An anonymous report loses the reporter's details. */
export function tidyReport(submission: ReportSubmission): ReportFields {
  const tidy = (field: ReportField) => {
    if (submission.anonymous && REPORTER_FIELDS.includes(field)) return ''
    const value = (submission[field] ?? '').replace(/\r\n?/g, '\n').trim()
    if (field === 'reporterPhone') return mainlandPhone(value) ?? value
    return field === 'reporterEmail' ? value.normalize('NFKC').replaceAll('。', '.') : value
  }
  return Object.fromEntries(REPORT_FIELDS.map((field) => [field, tidy(field)])) as ReportFields
}

/** What is wrong with a field of a tidied report, if anything. */
export function fieldFault(field: ReportField, value: string): Wording | undefined {
  const { zh, en } = REPORT_LABELS[field]
  const max = REPORT_FIELD_MAX[field]
  if (!value) {
    return REQUIRED_REPORT_FIELDS.includes(field) ? { zh: `请填写${zh}。`, en: `“${en}” is required.` } : undefined
  }
  if (value.length > max) {
    return {
      zh: `${zh}最多 ${max} 字，现有 ${value.length} 字。`,
      en: `“${en}” may have ${max} characters, and has ${value.length}.`,
    }
  }
  if (field === 'reporterPhone' && !mainlandPhone(value)) {
    return {
      zh: '请填写以 1 开头的 11 位大陆手机号，可带 +86 或 0086。',
      en: 'Enter a mainland China mobile number: 11 digits starting with 1, with or without +86 or 0086.',
    }
  }
  if (field === 'reporterEmail' && !/^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(value)) {
    return { zh: '请填写完整的邮箱地址，如 name@example.com。', en: 'Enter a full address, like name@example.com.' }
  }
  return undefined
}

export const ATTACHMENT_MAX_MB = ATTACHMENT_MAX_BYTES / 2 ** 20

export const TOO_MANY_ATTACHMENTS: Wording = {
  zh: `最多可上传 ${ATTACHMENTS_MAX} 个附件。`,
  en: `A report may have ${ATTACHMENTS_MAX} attachments at most.`,
}

export function attachmentFault(name: string, bytes: number): Wording | undefined {
  if (!ATTACHMENT_TYPES.some((type) => name.toLowerCase().endsWith(`.${type}`))) {
    return {
      zh: `不支持“${name}”的文件类型。可上传：${ATTACHMENT_TYPES.join('、')}。`,
      en: `“${name}” is not of an accepted type: ${ATTACHMENT_TYPES.join(', ')}.`,
    }
  }
  if (bytes > ATTACHMENT_MAX_BYTES) {
    return { zh: `“${name}”超过 ${ATTACHMENT_MAX_MB} MB。`, en: `“${name}” is larger than ${ATTACHMENT_MAX_MB} MB.` }
  }
  return bytes === 0 ? { zh: `“${name}”是空文件。`, en: `“${name}” is empty.` } : undefined
}
