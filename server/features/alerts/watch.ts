import { randomUUID } from 'node:crypto'
import type { Project } from '../../../protocol/admin.js'
import type { AlertRule, Notice } from '../../../protocol/alerts.js'
import { MINUTE_MS } from '../../../protocol/limits.js'
import type { Services } from '../host.js'
import { issueNews } from '../issues/news.js'
import { ISSUE_LOOK_BACK_MS, coolingDown, onIssues, onReading, type Decision } from './decide.js'
import { pendingDelivery } from './deliver.js'
import { linkFor } from './links.js'
import { READERS } from './readings.js'
import type { AlertStore, RuleState, StoredRule } from './state.js'

/** A record is stored a moment after it arrives, so each look at the issues overlaps the last. */
const OVERLAP_MS = MINUTE_MS

/** Gives the function that checks one project's rules and puts what they have to say in its outbox. */
export function createWatch(services: Services): (project: Project, alerts: AlertStore) => Promise<void> {
  const { store, clock, settings, issues, log } = services
  // Only spares work: after a restart, the look goes back to the rule's last alert.
  const quietUntil = new Map<string, number>()

  async function decide(
    project: string,
    rule: AlertRule,
    state: RuleState,
    now: number,
  ): Promise<Decision | undefined> {
    const { kind } = rule
    if (kind !== 'newIssue' && kind !== 'regression') {
      return onReading(rule, state, await READERS[kind](store, project, rule, now), now)
    }
    // What appears meanwhile is told together when the cool-down ends.
    if (coolingDown(rule, state, now)) return undefined
    const lastLook = Math.max(state.lastAlert ?? 0, quietUntil.get(rule.id) ?? 0)
    const since = Math.max(rule.createdAt, lastLook - OVERLAP_MS, now - ISSUE_LOOK_BACK_MS)
    const news = await issueNews(issues, project, since)
    const decision = onIssues(
      state,
      news.filter(({ change }) => (change === 'new') === (kind === 'newIssue')),
      now,
    )
    if (!decision) quietUntil.set(rule.id, now)
    return decision
  }

  async function check({ id, name }: Project, alerts: AlertStore, stored: StoredRule, state: RuleState): Promise<void> {
    const { origin, ...rule } = stored
    const time = clock.now()
    const decision = await decide(id, rule, state, time)
    // The rule may have been deleted or switched off while it was being checked.
    if (!decision || !(await alerts.rules.get(rule.id))?.enabled) return
    const link = linkFor(settings.publicUrl ?? origin, id, rule.kind, decision.says)
    const notice: Notice = { id: randomUUID(), time, project: { id, name }, rule, link, ...decision.says }
    const targets = (await alerts.targets.list()).filter((target) => rule.targetIds.includes(target.id))
    await alerts.saveState(rule.id, decision.state, { notice, deliveries: targets.map(pendingDelivery) })
  }

  return async (project, alerts) => {
    const rules = (await alerts.rules.list()).filter(({ enabled }) => enabled)
    const states = rules.length ? await alerts.states() : new Map<string, RuleState>()
    for (const rule of rules) {
      await check(project, alerts, rule, states.get(rule.id) ?? {}).catch((error: unknown) =>
        log(`Checking a ${rule.kind} alert failed`, error),
      )
    }
  }
}
