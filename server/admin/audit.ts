import { randomUUID } from 'node:crypto'
import type { AuditEntry } from '../../protocol/admin.js'
import type { Clock } from '../clock.js'
import type { Store } from '../storage/store.js'

/** Who changed or looked at what. Entries outlive their project. */
export interface Audit {
  /** `action` is like `project.remove`. */
  add(actor: string, action: string, about?: { project?: string; subject?: string }): Promise<void>
  /** Newest first. */
  list(): Promise<AuditEntry[]>
}

export function openAudit(store: Store, clock: Clock): Audit {
  const documents = store.documents<AuditEntry>('audit')
  let sequence = 0
  return {
    add(actor, action, { project = '', subject = '' } = {}) {
      const time = clock.now()
      const order = [time, sequence++].map((part) => String(part).padStart(15, '0')).join('-')
      return documents.put(`${order}-${randomUUID()}`, { time, actor, action, project, subject })
    },
    list: async () => (await documents.list()).reverse(),
  }
}
