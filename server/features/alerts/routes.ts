import { randomBytes, randomUUID } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import { QUESTION_RULES_MAX, type QuestionReading } from '../../../protocol/alertQuestions.js'
import { filtersOf, RULE_FIELDS } from '../../../protocol/alerts.js'
import type { AlertsOverview, Delivery, Notice, RuleInput, WatchedRule } from '../../../protocol/alerts.js'
import { changesBetween, isSameValue, type Change } from '../../../protocol/changes.js'
import type { FeatureHost } from '../host.js'
import { described } from '../../platform/http/described.js'
import { editDocument, readEdit, takeDocument } from '../../platform/http/edits.js'
import { existing, HttpError, invalid } from '../../platform/http/failures.js'
import { findIssue } from '../issues/detail.js'
import { currentState } from './decide.js'
import { readRule, readTarget, readWatched, ruleBody, targetBody, watchedQuery } from './input.js'
import { openLetters } from './letters.js'
import { dashboardLink, originOf, publicAddress } from '../../platform/http/links.js'
import { noticeMessage } from './message.js'
import { namesOf, readQuestion } from './questions.js'
import type { Sender } from './sender.js'
import { WEBHOOK_SECRET_PREFIX } from './services.js'
import { openAlertStore, type AlertStore, type StoredRule, type StoredTarget } from './state.js'
import { checkTargets, shown, targetsWithState, withChoice } from './targets.js'

const BASE = '/projects/:id/alerts'

const storedTarget = existing('such target')
const storedRule = existing('such rule')
const targetFields = ({ id, ...fields }: StoredTarget): object => fields

/** Those that a rule of its kind uses. */
function ruleFields(rule: StoredRule): object {
  const fields = [...RULE_FIELDS[rule.kind], 'env', 'cooldownMinutes', 'targetIds', 'enabled'] as const
  const filters = rule.filters?.length ? rule.filters : undefined
  return { ...Object.fromEntries(fields.map((field) => [field, rule[field]])), filters }
}

/** The log names a rule by its question, in terms that suit any language, or else by its kind. */
function auditName({ kind, question }: RuleInput): string {
  if (!question) return kind
  return [question.measure, question.event ?? question.endpoint ?? question.issue].filter(Boolean).join(' · ')
}

/** What a rule looks at, as against how strictly. */
function watchedBy(rule: RuleInput): object {
  const { question, condition, vital } = rule
  return {
    question,
    condition,
    vital,
    filters: filtersOf(rule)
      .map((filter) => JSON.stringify(filter))
      .sort(),
  }
}

function checkRoom(rule: RuleInput, others: RuleInput[]): void {
  if (!rule.question || others.filter(({ question }) => question).length < QUESTION_RULES_MAX) return
  const params = { reason: 'limitReached', max: QUESTION_RULES_MAX } as const
  const message = `A project can have ${QUESTION_RULES_MAX} rules that watch a question. Delete one first.`
  throw new HttpError(409, 'too-many', message, { params })
}

/** The log outlives the targets, so it names them. */
async function withTargetNames(alerts: AlertStore, changes: Change[]): Promise<Change[]> {
  const targets = new Map(await alerts.targets.entries())
  const names = (ids: Change['to']) => (ids as string[] | undefined)?.map((id) => targets.get(id)?.name ?? id)
  return changes.map((change) =>
    change.field === 'targetIds' ? { field: 'targets', from: names(change.from), to: names(change.to) } : change,
  )
}

export function alertRoutes(host: FeatureHost, sender: Sender): void {
  const { api, store, clock, settings, audit, issues, projectOf } = host

  /** A question's issue must exist when it is chosen. Afterwards its rule can still be edited or switched off. */
  async function checkIssue(project: string, { question }: RuleInput, stored?: RuleInput): Promise<void> {
    if (!question?.issue || question.issue === stored?.question?.issue) return
    const space = await issues.current(project)
    try {
      findIssue(space, question.issue)
    } catch {
      throw invalid('question.issue', 'is not an issue of this project', { reason: 'wrongForm' })
    }
  }

  async function open(request: FastifyRequest) {
    const project = await projectOf(request)
    const note = (action: string, subject: string, changes: Change[]) =>
      audit.add(request.caller.name, action, { project: project.id, subject, changes })
    return {
      project,
      note,
      alerts: openAlertStore(store, project.id),
      key: (request.params as { key?: string }).key ?? '',
    }
  }

  api.get(BASE, described('getAlerts'), async (request): Promise<AlertsOverview> => {
    const { alerts, project } = await open(request)
    const states = await alerts.states()
    const rules = (await alerts.rules.list()).sort((a, b) => a.createdAt - b.createdAt)
    async function watching(rule: StoredRule): Promise<WatchedRule> {
      const { firingSince = null, trouble } = currentState(rule, states.get(rule.id))
      // The list must open even when a rule's question cannot be answered, or that rule could not be mended.
      const names = await namesOf(host, project, rule.question).catch(() => ({}))
      return { ...rule, ...names, firingSince, trouble }
    }
    const history = await alerts.history()
    const receipts = await openLetters(host, project.id).receipts()
    const deliveries = [...history, ...receipts].flatMap((each) => each.deliveries)
    return {
      targets: await targetsWithState(alerts, sender.pace, deliveries),
      rules: await Promise.all(rules.map(watching)),
      history,
    }
  })

  api.get(
    `${BASE}/reading`,
    described('getAlertReading', { query: watchedQuery }),
    async (request): Promise<QuestionReading> =>
      readQuestion(host, await projectOf(request), readWatched(request.query as object), clock.now()),
  )

  api.post(`${BASE}/targets`, described('createAlertTarget', { body: targetBody }), async (request) => {
    const { alerts, note } = await open(request)
    const target: StoredTarget = { ...readTarget(request.body), id: randomUUID() }
    const needsSecret = target.kind === 'webhook' && !target.secret
    if (needsSecret) target.secret = WEBHOOK_SECRET_PREFIX + randomBytes(24).toString('base64')
    await alerts.targets.put(target.id, target)
    await note('alertTarget.create', target.name, changesBetween({}, targetFields(target)))
    return { ...shown(target), secret: needsSecret ? target.secret : undefined }
  })

  api.patch(`${BASE}/targets/:key`, described('changeAlertTarget', { edit: targetBody }), async (request) => {
    const { alerts, note, key } = await open(request)
    const { given, was } = readEdit(request.body)
    const { value: target, changes } = await editDocument(alerts.targets, key, {
      was,
      read: (stored) => withChoice(storedTarget(stored)),
      apply: (stored) => ({ ...readTarget(given, stored), id: key }),
    })
    await note('alertTarget.change', target.name, changes)
    return shown(target)
  })

  api.delete(`${BASE}/targets/:key`, described('deleteAlertTarget'), async (request, reply) => {
    const { alerts, note, key } = await open(request)
    // The target goes first, so that no rule can take it up in between.
    const target = await takeDocument(alerts.targets, key, storedTarget)
    await alerts.rules.updateAll((rules) =>
      [...rules.values()]
        .filter(({ targetIds }) => targetIds.includes(key))
        .map((rule) => [rule.id, { ...rule, targetIds: rule.targetIds.filter((id) => id !== key) }]),
    )
    await note('alertTarget.remove', target.name, changesBetween(targetFields(target), {}))
    return reply.code(204).send()
  })

  api.post(`${BASE}/targets/:key/test`, described('testAlertTarget'), async (request): Promise<Delivery> => {
    const { alerts, project, key } = await open(request)
    const target = storedTarget(await alerts.targets.get(key))
    const link = dashboardLink(publicAddress(settings, request), 'alerts', { project: project.id })
    const about = { id: project.id, name: project.name }
    const notice: Notice = { id: randomUUID(), time: clock.now(), phase: 'test', project: about, link }
    const delivery = await sender.sendNow(target, noticeMessage(notice, target.language))
    await alerts.saveEntry({ notice, deliveries: [delivery] })
    return delivery
  })

  api.post(`${BASE}/rules`, described('createAlertRule', { access: 'member', body: ruleBody }), async (request) => {
    const { alerts, note, project } = await open(request)
    const made = { id: randomUUID(), createdAt: clock.now(), origin: originOf(request) }
    const rule = { ...readRule(request.body), ...made }
    await checkIssue(project.id, rule)
    await alerts.rules.updateAll(async (others) => {
      checkRoom(rule, [...others.values()])
      await checkTargets(alerts, rule.targetIds)
      return [[rule.id, rule]]
    })
    await note('alertRule.create', auditName(rule), await withTargetNames(alerts, changesBetween({}, ruleFields(rule))))
    return rule
  })

  api.patch(
    `${BASE}/rules/:key`,
    described('changeAlertRule', { access: 'member', edit: ruleBody }),
    async (request) => {
      const { alerts, note, key, project } = await open(request)
      const { given, was } = readEdit(request.body)
      const before = storedRule(await alerts.rules.get(key))
      await checkIssue(project.id, readRule(given, before), before)
      const { value: rule, changes } = await editDocument(alerts.rules, key, {
        was,
        read: storedRule,
        async apply(stored) {
          const next = readRule(given, stored)
          await checkTargets(alerts, next.targetIds, stored.targetIds)
          // A rule that is switched on again starts afresh, and does not tell of what happened while it was off.
          const createdAt = next.enabled && !stored.enabled ? clock.now() : stored.createdAt
          const isRevised = !isSameValue(watchedBy(stored), watchedBy(next))
          const revisedAt = isRevised ? Math.max(clock.now(), (stored.revisedAt ?? 0) + 1) : stored.revisedAt
          return { ...stored, ...next, createdAt, revisedAt }
        },
        fieldsOf: ({ createdAt, revisedAt, filters = [], ...fields }) => ({ ...fields, filters }),
      })
      if (!rule.enabled) await alerts.saveState(key, undefined)
      await note('alertRule.change', auditName(rule), await withTargetNames(alerts, changes))
      return rule
    },
  )

  api.delete(`${BASE}/rules/:key`, described('deleteAlertRule', { access: 'member' }), async (request, reply) => {
    const { alerts, note, key } = await open(request)
    const rule = await takeDocument(alerts.rules, key, storedRule)
    await alerts.saveState(key, undefined)
    await note('alertRule.remove', auditName(rule), await withTargetNames(alerts, changesBetween(ruleFields(rule), {})))
    return reply.code(204).send()
  })
}
