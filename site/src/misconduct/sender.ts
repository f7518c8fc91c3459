import {
  MISCONDUCT_PATHS,
  type Attachment,
  type MisconductReplies,
  type ReportSubmission,
} from '../../../protocol/misconduct.js'
import { MINUTE_MS } from '../../../protocol/limits.js'
import { request, RequestError } from '../api/http.js'
import { words } from './words.js'

/** Long enough for the largest attachment on a slow phone. */
const ANSWER_TIMEOUT_MS = 2 * MINUTE_MS
const ATTACHMENT_EXPIRED = 410

export async function post<Call extends 'save' | 'upload' | 'lookUp'>(
  call: Call,
  body: unknown,
): Promise<MisconductReplies[Call]> {
  const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS)
  try {
    return (await request<MisconductReplies[Call]>(MISCONDUCT_PATHS[call], { body, signal })).data
  } catch (error) {
    throw signal.aborted ? new RequestError(words.timedOut) : error
  }
}

export type Send = (report: ReportSubmission, files: File[], onStep: (step: string) => void) => Promise<string>

/**
 * Sends one report, however many tries that takes, and gives its query code.
 * Files leave the device only now, so one that was picked by mistake and removed is never seen.
 */
export function createSender(): Send {
  // `randomUUID` is missing on pages served without HTTPS.
  const submissionKey = crypto.getRandomValues(new Uint32Array(8)).join('-')
  const uploaded = new Map<File, Attachment>()

  return async (report, files, onStep) => {
    for (const [index, file] of files.entries()) {
      if (uploaded.has(file)) continue
      onStep(words.uploading(index + 1, files.length))
      const form = new FormData()
      form.set('file', file)
      uploaded.set(file, await post('upload', form))
    }
    onStep(words.submitting)
    try {
      const attachments = files.map((file) => uploaded.get(file)?.id)
      return (await post('save', { ...report, attachments, submissionKey })).queryCode
    } catch (error) {
      if (error instanceof RequestError && error.code === ATTACHMENT_EXPIRED) uploaded.clear()
      throw error
    }
  }
}
