import { z } from 'zod'
import { URL_MAX } from '../../../protocol/limits.js'
import { PLACEHOLDER, PLACEHOLDERS, type TemplateKind } from '../../../protocol/urlTemplates.js'
import { because } from '../../platform/http/reasons.js'
import { tidy } from '../../platform/http/typed.js'

/** Named one by one, since other schemes can run script or start any program. */
const EDITORS = [
  'vscode',
  'vscode-insiders',
  'vscodium',
  'cursor',
  'windsurf',
  'zed',
  'idea',
  'webstorm',
  'phpstorm',
  'jetbrains',
]

/** Without it, every link would lead to the same place. */
const NEEDED: Record<TemplateKind, string | undefined> = { ticket: undefined, trace: 'traceId', source: 'file' }

const bare = (name: string): string => name.replace(/[\s_-]/g, '').toLowerCase()

/** `{ Trace_ID }`, `${traceId}`, `{{traceId}}` and an address bar's `%7BtraceId%7D` are all `{traceId}`. */
function respell(typed: string, names: readonly string[]): string {
  return tidy(typed)
    .replace(/%7B(\w+)%7D/gi, '{$1}')
    .replace(/\$?\{(\{[\w\s-]+\})\}|\$(\{[\w\s-]+\})/g, '$1$2')
    .replace(PLACEHOLDER, (_whole, name: string) => `{${names.find((known) => bare(known) === bare(name)) ?? name}}`)
}

function faultOf(template: string, kind: TemplateKind): ReturnType<typeof because> | undefined {
  const [, scheme = '', host = ''] = /^([a-z-]+):\/\/([^/\\?#]*)/i.exec(template) ?? []
  const editors = kind === 'source' ? EDITORS : []
  if (!['http', 'https', ...editors].includes(scheme.toLowerCase())) {
    return editors.length
      ? because(`must begin with https://, http:// or one of ${editors.join(', ')}`, {
          reason: 'notSourceAddress',
          editors,
        })
      : because('must begin with https:// or http://', { reason: 'notAddress', scheme: 'http' })
  }
  const choices = PLACEHOLDERS[kind].map((name) => `{${name}}`)
  const used: string[] = template.match(PLACEHOLDER) ?? []
  const value = used.find((each) => !choices.includes(each))
  if (value) {
    const message = `${value} is not a placeholder here. Use ${choices.join(', ')}`
    return because(message, { reason: 'unknownPlaceholder', value, choices })
  }
  if (template.split('{').length !== template.split('}').length)
    return because('has a brace without its pair', { reason: 'unpairedBrace' })
  // Visitors choose the values, and must not choose where a link leads.
  if (host.includes('{')) return because('can have placeholders only after the host', { reason: 'placeholderInHost' })
  if (host.includes('@')) return because('must not hold a username or password', { reason: 'addressHasPassword' })
  if (!host || !URL.canParse(template) || /\p{Cc}/u.test(template))
    return because('is not an address', { reason: 'wrongForm' })
  const needed = NEEDED[kind] && `{${NEEDED[kind]}}`
  if (needed && !used.includes(needed))
    return because(`must hold ${needed}`, { reason: 'missingPlaceholder', value: needed })
}

/** Empty text or null takes it away. */
function template(kind: TemplateKind): z.ZodType<string | undefined> {
  return z
    .string()
    .max(URL_MAX)
    .nullable()
    .transform((typed, context) => {
      const text = respell(typed?.toWellFormed() ?? '', PLACEHOLDERS[kind])
      const fault = text && faultOf(text, kind)
      if (fault) context.addIssue({ code: 'custom', ...fault })
      return text || undefined
    })
}

export const urlTemplates = z
  .strictObject({ ticket: template('ticket'), trace: template('trace'), source: template('source') })
  .partial()
