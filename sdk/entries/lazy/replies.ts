/** `/sdk/replies.js`: reads a call's bodies, for a project's `apiResult` rule or a GraphQL call. */
import type { RepliesBundle } from '../../host.js'
import { readReply } from '../../http/readReply.js'

const start: RepliesBundle = () => readReply

export default start
