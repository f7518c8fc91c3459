import type { AlertRule, HistoryEntry, TargetInput } from '../../protocol/alerts.js'
import type { Documents } from '../storage/documents.js'
import type { Store } from '../storage/store.js'

export type StoredTarget = TargetInput & { id: string }

/** `origin` is where its author reached the dashboard, for links when the server has no public address. */
export type StoredRule = AlertRule & { origin: string }

export interface RuleState {
  firingSince?: number
  lastAlert?: number
  /** The issues already told of, each with when. */
  announced?: Record<string, number>
}

export interface AlertStore {
  targets: Documents<StoredTarget>
  rules: Documents<StoredRule>
  states(): Promise<Map<string, RuleState>>
  /** One write, so that a crash can neither lose an alert nor raise it twice. */
  saveState(ruleId: string, state: RuleState | undefined, raised?: HistoryEntry): Promise<void>
  /** The entries with a delivery still to make, oldest first. */
  outbox(): Promise<HistoryEntry[]>
  saveEntry(entry: HistoryEntry): Promise<void>
  /** Newest first. */
  history(): Promise<HistoryEntry[]>
}

const HISTORY_MAX = 200
const RULE_KIND = 'alert-rule'
const STATE = 'state/'
const OUTBOX = 'outbox/'
const DONE = 'done/'

const keyOf = ({ notice }: HistoryEntry): string => `${String(notice.time).padStart(15, '0')}/${notice.id}`

/** The projects that have ever had a rule. */
export async function projectsWithAlerts(store: Store): Promise<string[]> {
  const rows = await store.rows<{ project: string }>(
    'SELECT DISTINCT project FROM documents WHERE kind = {kind:String}',
    { kind: RULE_KIND },
    { urgent: true },
  )
  return rows.map(({ project }) => project)
}

export function openAlertStore(store: Store, project: string): AlertStore {
  const log = store.documents<RuleState | HistoryEntry>('alert-log', project)
  const entries = (prefix: string) => log.list(prefix) as Promise<HistoryEntry[]>

  return {
    targets: store.documents('alert-target', project),
    rules: store.documents(RULE_KIND, project),
    states: async () =>
      new Map((await log.entries(STATE)).map(([key, state]) => [key.slice(STATE.length), state as RuleState])),
    async saveState(ruleId, state, raised) {
      await log.putMany([
        [STATE + ruleId, state],
        ...(raised ? [[OUTBOX + keyOf(raised), raised] as [string, HistoryEntry]] : []),
      ])
    },
    outbox: () => entries(OUTBOX),
    async saveEntry(entry) {
      if (entry.deliveries.some(({ status }) => status === 'pending')) return log.put(OUTBOX + keyOf(entry), entry)
      const surplus = (await log.entries(DONE)).slice(0, 1 - HISTORY_MAX)
      await log.putMany([
        [OUTBOX + keyOf(entry), undefined],
        [DONE + keyOf(entry), entry],
        ...surplus.map(([key]): [string, undefined] => [key, undefined]),
      ])
    },
    history: async () =>
      [...(await entries(DONE)), ...(await entries(OUTBOX))].sort((a, b) => b.notice.time - a.notice.time),
  }
}
