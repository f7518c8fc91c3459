import { randomBytes, randomUUID } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import type { AlertTarget, AlertsOverview, Delivery, Notice } from '../../protocol/alerts.js'
import type { FeatureHost } from '../feature.js'
import { HttpError, notFound } from '../http/failures.js'
import { pendingDelivery } from './deliver.js'
import { readRule, readTarget } from './input.js'
import { dashboardLink } from './links.js'
import { send } from './send.js'
import { WEBHOOK_SECRET_PREFIX } from './services.js'
import { openAlertStore, type AlertStore, type StoredRule, type StoredTarget } from './state.js'

const BASE = '/projects/:id/alerts'

function shown({ url, secret: _secret, ...target }: StoredTarget): AlertTarget {
  return { ...target, host: new URL(url).host }
}

const originOf = (request: FastifyRequest): string => request.headers.origin ?? `${request.protocol}://${request.host}`

export function alertRoutes({ api, store, clock, settings, audit, projectOf }: FeatureHost): void {
  async function open(request: FastifyRequest) {
    const project = await projectOf(request)
    const note = (action: string, subject: string) =>
      audit.add(request.caller.name, action, { project: project.id, subject })
    return {
      project,
      note,
      alerts: openAlertStore(store, project.id),
      key: (request.params as { key?: string }).key ?? '',
    }
  }

  async function existing<Item>(what: string, found: Promise<Item | undefined>): Promise<Item> {
    const item = await found
    if (!item) throw notFound(`such ${what}`)
    return item
  }

  async function saveRule(alerts: AlertStore, rule: StoredRule): Promise<StoredRule> {
    const known = (await alerts.targets.list()).map(({ id }) => id)
    const unknown = rule.targetIds.find((id) => !known.includes(id))
    if (unknown) throw new HttpError(400, 'invalid', `There is no target "${unknown}".`, { field: 'targetIds' })
    await alerts.rules.put(rule.id, rule)
    return rule
  }

  api.get(BASE, async (request): Promise<AlertsOverview> => {
    const { alerts } = await open(request)
    const states = await alerts.states()
    const rules = (await alerts.rules.list()).sort((a, b) => a.createdAt - b.createdAt)
    return {
      targets: (await alerts.targets.list()).map(shown).sort((a, b) => a.name.localeCompare(b.name)),
      rules: rules.map((rule) => ({ ...rule, firingSince: states.get(rule.id)?.firingSince ?? null })),
      history: await alerts.history(),
    }
  })

  api.post(`${BASE}/targets`, async (request) => {
    const { alerts, note } = await open(request)
    const target: StoredTarget = { ...readTarget(request.body), id: randomUUID() }
    const needsSecret = target.kind === 'webhook' && !target.secret
    if (needsSecret) target.secret = WEBHOOK_SECRET_PREFIX + randomBytes(24).toString('base64')
    await alerts.targets.put(target.id, target)
    await note('alertTarget.create', target.name)
    return { ...shown(target), secret: needsSecret ? target.secret : undefined }
  })

  api.patch(`${BASE}/targets/:key`, async (request) => {
    const { alerts, note, key } = await open(request)
    const target = { ...readTarget(request.body, await existing('target', alerts.targets.get(key))), id: key }
    await alerts.targets.put(key, target)
    await note('alertTarget.change', target.name)
    return shown(target)
  })

  api.delete(`${BASE}/targets/:key`, async (request, reply) => {
    const { alerts, note, key } = await open(request)
    const { name } = await existing('target', alerts.targets.get(key))
    const users = (await alerts.rules.list()).filter(({ targetIds }) => targetIds.includes(key))
    await alerts.rules.putMany(
      users.map((rule) => [rule.id, { ...rule, targetIds: rule.targetIds.filter((id) => id !== key) }]),
    )
    await alerts.targets.remove(key)
    await note('alertTarget.remove', name)
    return reply.code(204).send()
  })

  api.post(`${BASE}/targets/:key/test`, async (request): Promise<Delivery> => {
    const { alerts, project, key } = await open(request)
    const target = await existing('target', alerts.targets.get(key))
    const link = dashboardLink(settings.publicUrl ?? originOf(request), 'alerts', { project: project.id })
    const about = { id: project.id, name: project.name }
    const notice: Notice = { id: randomUUID(), time: clock.now(), phase: 'test', project: about, link }
    const error = await send(target, notice, clock.now())
    const delivery: Delivery = { ...pendingDelivery(target), attempts: 1, status: error ? 'failed' : 'sent', error }
    await alerts.saveEntry({ notice, deliveries: [delivery] })
    return delivery
  })

  api.post(`${BASE}/rules`, async (request) => {
    const { alerts, note } = await open(request)
    const made = { id: randomUUID(), createdAt: clock.now(), origin: originOf(request) }
    const rule = await saveRule(alerts, { ...readRule(request.body), ...made })
    await note('alertRule.create', rule.kind)
    return rule
  })

  api.patch(`${BASE}/rules/:key`, async (request) => {
    const { alerts, note, key } = await open(request)
    const stored = await existing('rule', alerts.rules.get(key))
    const given = readRule(request.body, stored)
    // A rule that is switched on again starts afresh, and does not tell of what happened while it was off.
    const createdAt = given.enabled && !stored.enabled ? clock.now() : stored.createdAt
    const rule = await saveRule(alerts, { ...stored, ...given, createdAt })
    if (!rule.enabled) await alerts.saveState(key, undefined)
    await note('alertRule.change', rule.kind)
    return rule
  })

  api.delete(`${BASE}/rules/:key`, async (request, reply) => {
    const { alerts, note, key } = await open(request)
    const { kind } = await existing('rule', alerts.rules.get(key))
    await alerts.rules.remove(key)
    await alerts.saveState(key, undefined)
    await note('alertRule.remove', kind)
    return reply.code(204).send()
  })
}
