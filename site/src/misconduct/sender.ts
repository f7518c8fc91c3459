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
  attempt = new AbortController(),
): Promise<MisconductReplies[Call]> {
  const timeout = AbortSignal.timeout(ANSWER_TIMEOUT_MS)
  timeout.onabort = () => attempt.abort()
  try {
    return (await request<MisconductReplies[Call]>(MISCONDUCT_PATHS[call], { body, signal: attempt.signal })).data
  } catch (error) {
    throw timeout.aborted ? new RequestError(words.timedOut) : error
  } finally {
    timeout.onabort = null
  }
}

/** Which file is being uploaded, counting from 1, or the last step, which cannot be taken back. */
export type Step = number | 'saving'

export interface Sender {
  send(report: ReportSubmission, files: File[], onStep: (step: Step) => void): Promise<string>
  /** Whether a try got no clear answer, so that the report may be on file without our having its code. */
  mayBeFiled(): boolean
  /** Breaks off the try that is under way. */
  abandon(): void
}

/**
 * Sends one report, however many tries that takes, and gives its query code.
 * Files leave the device only now, so one that was picked by mistake and removed is never seen.
 */
export function createSender(): Sender {
  // `randomUUID` is missing on pages served without HTTPS.
  const submissionKey = crypto.getRandomValues(new Uint32Array(8)).join('-')
  const uploaded = new Map<File, Attachment>()
  let mayBeFiled = false
  let attempt: AbortController | undefined

  const send: Sender['send'] = async (report, files, onStep) => {
    attempt = new AbortController()
    for (const [index, file] of files.entries()) {
      if (uploaded.has(file)) continue
      onStep(index + 1)
      const form = new FormData()
      form.set('file', file)
      uploaded.set(file, await post('upload', form, attempt))
    }
    onStep('saving')
    try {
      const attachments = files.map((file) => uploaded.get(file)?.id)
      return (await post('save', { ...report, attachments, submissionKey }, attempt)).queryCode
    } catch (error) {
      const { code } = error as RequestError
      if (code === ATTACHMENT_EXPIRED) uploaded.clear()
      const wasRefused = code !== undefined && code >= 400 && code < 500
      mayBeFiled ||= !wasRefused
      throw error
    }
  }
  return { send, mayBeFiled: () => mayBeFiled, abandon: () => attempt?.abort() }
}
