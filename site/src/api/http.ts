import type { Envelope } from '../../../protocol/content.js'
import { builtIn } from '../i18n/builtIn.js'
import { currentLanguage } from '../i18n/language.js'
import { BASE_PATH } from '../routing/base.js'

export interface RequestOptions {
  /** Undefined and empty values are left out. */
  query?: Record<string, string | number | undefined>
  /** Makes the call a POST: `FormData` as it is, anything else as JSON. */
  body?: unknown
  signal?: AbortSignal
}

/** `message` is fit to show. `code` is absent when no reply came. */
export class RequestError extends Error {
  constructor(
    message: string,
    readonly code?: number,
  ) {
    super(message)
  }
}

/** Every call of the site goes through here. Gives the whole reply when its `code` or `status` is 200. */
export async function request<Data>(
  url: string,
  { query = {}, body, signal }: RequestOptions = {},
): Promise<Envelope<Data>> {
  const search = new URLSearchParams()
  for (const [name, value] of Object.entries(query))
    if (value !== undefined && value !== '') search.set(name, String(value))
  const isJson = body !== undefined && !(body instanceof FormData)

  const reply = await fetch(BASE_PATH + (String(search) ? `${url}?${search}` : url), {
    method: body === undefined ? 'GET' : 'POST',
    headers: { lang: currentLanguage() === 'en' ? 'en' : 'zh', ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    signal,
  }).catch((error: unknown) => {
    throw signal?.aborted ? error : new RequestError(builtIn('offline'))
  })

  const envelope = (await reply.json().catch(() => null)) as (Envelope<Data> & { status?: number }) | null
  if (envelope?.code === 200 || envelope?.status === 200) return envelope
  throw new RequestError(envelope?.msg || builtIn('badReply'), envelope?.code ?? reply.status)
}
