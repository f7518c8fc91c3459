import type { RepliesBundle } from '../../host.js'
import { readReply } from '../../http/readReply.js'

const start: RepliesBundle = () => readReply

export default start
