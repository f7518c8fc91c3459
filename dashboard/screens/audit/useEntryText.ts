import type { AuditEntry } from '../../../protocol/admin.js'
import type { Change } from '../../../protocol/changes.js'
import { DAY_MS } from '../../../protocol/limits.js'
import {
  nameIn,
  useActorName,
  useFieldNames,
  useFieldText,
  useFormat,
  useLanguage,
  useProjectName,
} from '../../kit/index.js'
import { useAlertText } from '../../kit/alerts/messages.js'
import { isMeasure } from '../../kit/explore/subject.js'
import { subjectTitle } from '../../../protocol/questionText.js'
import { valueName } from '../../../protocol/valueNames.js'
import { useText } from './messages.js'

export interface EntryText {
  actor(entry: AuditEntry): string
  action(entry: AuditEntry): string
  subject(entry: AuditEntry): string
  /** One line for each field, like `Role: Viewer → Admin`. */
  changes(entry: AuditEntry): string[]
}

function hasSameItems(a: unknown, b: unknown): boolean {
  return Array.isArray(a) && Array.isArray(b) && JSON.stringify(a.toSorted()) === JSON.stringify(b.toSorted())
}

/** Its entry lists what a thing was made or deleted with, not how it changed. */
const isWhole = (action: string) => /\.(create|accept|signOn|track|remove)$/.test(action)

/** A role that is given without a list holds in all projects, which is worth a line. */
function withProjects(action: string, changes: Change[]): Change[] {
  const hasRole = changes.some(({ field, from, to }) => field === 'role' && (to ?? from) !== 'compliance')
  const isForAll = isWhole(action) && hasRole && !changes.some(({ field }) => field === 'projects')
  return isForAll ? [...changes, { field: 'projects', to: null }] : changes
}

/** A daily digest is stored with a weekday, which it does not use. */
function inUse(changes: Change[]): Change[] {
  const isDaily = changes.some(({ field, from, to }) => field === 'every' && (to ?? from) === 'day')
  return changes.filter(({ field }) => !isDaily || field !== 'weekday')
}

/** Entries are stored in fixed English forms, which this puts into the reader's language. */
export function useEntryText(): EntryText {
  const text = useText()
  const { kinds } = useAlertText()
  const language = useLanguage()
  const { choices, colon } = useFieldNames()
  const { label, value } = useFieldText()
  const format = useFormat()
  const actorName = useActorName()
  const projectName = useProjectName()

  /** A rule is stored by its kind, or by its measure and what that is narrowed to. */
  function ruleName(stored: string): string {
    const [measure = '', ...narrowing] = stored.split(' · ')
    if (Object.hasOwn(kinds, stored) || !isMeasure(measure)) return nameIn(kinds, stored)
    return subjectTitle({ measure, event: narrowing.join(' · ') }, language)
  }

  function subject({ action, project, subject: stored, changes }: AuditEntry): string {
    const [area] = action.split('.')
    if (action === 'retention.cap') return format.span(parseInt(stored) * DAY_MS)
    if (action.startsWith('retention.cap')) return format.bytes(parseInt(stored))
    if (area === 'project' || area === 'retention') return projectName({ id: project, name: stored })
    if (area === 'alertRule') return ruleName(stored)
    if (area === 'event') return valueName('event', stored, language)
    if (area === 'erase' || area === 'debug')
      return stored.replace(/^(user|visitor|session)(?= )/, (kind) => nameIn(text.people, kind))
    if (area !== 'account' && area !== 'token') return stored
    return stored.replace(/ \((admin|member|viewer|compliance|upload)\)$/, (_, role) =>
      changes ? '' : ` · ${nameIn(choices.role, role)}`,
    )
  }

  function line(action: string, { field, from, to }: Change): string {
    const name = (label(field) ?? field) + colon
    if (from === undefined && to === undefined) return name + (isWhole(action) ? text.hidden : text.changedUnseen)
    if (field === 'expiresAt') return name + format.dateTime(Number(to ?? from))
    if (field === 'tiles' && hasSameItems(from, to)) return name + text.reordered
    return name + (isWhole(action) ? value(field, to ?? from) : `${value(field, from)} → ${value(field, to)}`)
  }

  return {
    actor: ({ actor }) => actorName(actor),
    action: ({ action }) => nameIn(text.actions, action),
    subject,
    changes: ({ action, changes = [] }) => withProjects(action, inUse(changes)).map((change) => line(action, change)),
  }
}
