/** What a call's bodies say of it: a GraphQL operation's name, and a failure that the status does not show. */
import { joined } from '../../core/lists.js'
import { JUDGED_BODY_MAX } from '../../protocol/agent.js'
import { ID_MAX, LABEL_MAX } from '../../protocol/limits.js'
import type { RecordFields } from '../../protocol/records.js'
import type { ApiResultRule } from '../../protocol/settings.js'
import { cut } from '../../protocol/text.js'

export interface Exchange {
  href: string
  request: unknown
  /** Left out for a reply that is not to be judged. */
  reply?: string
  rule?: ApiResultRule
}

export type Findings = Partial<
  Pick<RecordFields['HTTP_LOG'], 'statusResult' | 'apiCode' | 'apiMessage' | 'operation' | 'graphqlErrors'>
>

/** The head of an operation, with its name if it has one. A search for "query about tea" has no brace after it. */
const OPERATION = /(?:^|})[ \t]*(?:query|mutation|subscription)\b(?:\s+(\w+))?\s*[({@]/m
/** A query may leave out its head. */
const SHORTHAND = /^\s*{\s*[a-z_]/i

function parse(text: unknown): unknown {
  try {
    return typeof text === 'string' && text.length <= JUDGED_BODY_MAX ? JSON.parse(text.trim()) : undefined
  } catch {
    // What is not JSON says nothing of itself.
  }
}

function valueAt(value: unknown, path: string): unknown {
  for (const name of path.split('.')) value = (value as Record<string, unknown> | undefined)?.[name]
  return value
}

/** The text, number or boolean at a dotted path, as text. */
function textAt(value: unknown, path: string | undefined, max: number): string | undefined {
  const found = path && valueAt(value, path)
  return /string|number|boolean/.test(typeof found) ? cut(`${found}`.trim(), max) : undefined
}

/** The names of a GraphQL request's operations, which may have none. Any other request gives `undefined`. */
function operationsOf({ href, request }: Exchange): string[] | undefined {
  const [path, query] = href.split('?')
  const parameters = new URLSearchParams(query)
  const inAddress = { query: parameters.get('query'), operationName: parameters.get('operationName') }
  // A persisted query sends its name and a hash, without its text.
  let isGraphql = /\/(graphql|gql)\b/i.test(path!) || `${query}${request}`.includes('persistedQuery')
  const names: string[] = []
  // A batch of operations is a list, and so is its reply.
  for (const each of joined(parse(request) ?? inAddress)) {
    const text = textAt(each, 'query', JUDGED_BODY_MAX) ?? ''
    const head = OPERATION.exec(text)
    const name = textAt(each, 'operationName', ID_MAX) || head?.[1]
    isGraphql ||= !!head || SHORTHAND.test(text)
    if (name) names.push(name)
  }
  return isGraphql ? names : undefined
}

function graphqlFailure(reply: unknown): Findings | undefined {
  const lists = joined(reply).map((each) => valueAt(each, 'errors'))
  const errors = joined<unknown>(...lists.filter(Array.isArray))
  if (!errors.length) return
  return {
    statusResult: 'error',
    graphqlErrors: errors.length,
    apiCode: textAt(errors[0], 'extensions.code', ID_MAX),
    apiMessage: textAt(errors[0], 'message', LABEL_MAX),
  }
}

function ruleFailure(reply: unknown, { codeField, successValues, messageField }: ApiResultRule): Findings | undefined {
  const apiCode = textAt(reply, codeField, ID_MAX)
  // A reply without the field, such as a file or another company's API, does not follow the convention.
  if (!apiCode || successValues.some((value) => value.toLowerCase() === apiCode.toLowerCase())) return
  return { statusResult: 'error', apiCode, apiMessage: textAt(reply, messageField, LABEL_MAX) }
}

export function readReply(exchange: Exchange): Findings {
  const operations = operationsOf(exchange)
  const { rule } = exchange
  const reply = (operations || rule) && parse(exchange.reply)
  return {
    operation: cut(operations?.join() ?? '', LABEL_MAX) || undefined,
    ...((operations && graphqlFailure(reply)) || (rule && ruleFailure(reply, rule))),
  }
}
