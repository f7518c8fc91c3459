import type { Project } from '../../protocol/admin.js'
import type { Switches, TrackerInitReply } from '../../protocol/wire.js'
import type { RecordRow } from '../storage/recordRow.js'

export interface Sender {
  project: Project
  userId: string
  customerKey: string
}

/** Where other features take part in ingest. The first two run on every upload or page load, so they must cache. */
export interface IngestHooks {
  switches: ((sender: Sender) => Promise<Switches>)[]
  trackerInit: ((sender: Sender) => Promise<Partial<TrackerInitReply>>)[]
  /** Told of each upload's rows once they are durable. A resent row may come twice. */
  stored: ((rows: RecordRow[]) => void)[]
}

export function noHooks(): IngestHooks {
  return { switches: [], trackerInit: [], stored: [] }
}

/** Merges the hooks' answers. One that fails adds nothing, since an upload matters more than its extras. */
export async function gather<Extra extends object>(
  hooks: ((sender: Sender) => Promise<Extra>)[],
  sender: Sender,
): Promise<Partial<Extra>> {
  const answers = await Promise.allSettled(hooks.map((hook) => hook(sender)))
  return Object.assign({}, ...answers.map((answer) => answer.status === 'fulfilled' && answer.value)) as Partial<Extra>
}
