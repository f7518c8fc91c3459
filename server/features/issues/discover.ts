import type { StoredRecord } from '../../../protocol/records.js'
import { stampOf } from '../sourcemaps/maps.js'
import type { Store } from '../../platform/storage/store.js'
import type { Catalog, Variant } from './catalog.js'
import { limitCodes } from './codes.js'
import { KIND_OF_TYPE, lastRecordsOf, sightingsOf, type Sighting } from './failures.js'
import { place } from './grouping.js'
import { codeOf } from '../../records/calls.js'
import { digest } from '../../records/fingerprint.js'
import { isForeign, readError, scriptOf } from '../../records/reading.js'
import { isScriptFile } from '../../records/scriptNames.js'
import { blamedFrame, culpritOf, GROUPING_RULES, signatureOf, type Signature } from './signature.js'
import type { MappedSection, Symbolicator } from './symbolicate.js'
import { carryTriage } from './triage.js'

/** Between batches the thread is free for uploads. */
const BATCH = 200

export interface Workspace {
  store: Store
  project: string
  catalog: Catalog
  symbolicator: Symbolicator
  now: number
}

function mapStamps({ scripts = [] }: Pick<Variant, 'scripts'>, { match }: Symbolicator): string[] {
  return scripts.flatMap((script) => match(script).map ?? []).map(stampOf)
}

function describeError(error: StoredRecord<'JS_ERROR'>, stack: MappedSection[], maps: Symbolicator): Partial<Variant> {
  const reading = readError(error)
  const isCustom = Boolean(error.fingerprint?.trim())
  if (reading.noise && !isCustom) return { noise: reading.noise }
  const frames = reading.sections[Math.max(reading.root, 0)]?.frames ?? []
  const scripts = [...new Set(frames.map(({ url }) => url))]
    .filter((url) => !isForeign(url))
    .map((url) => scriptOf(url, error))
  const blamed = blamedFrame(reading, stack)
  return {
    errorName: error.errorName,
    culprit: blamed && culpritOf(blamed),
    signature: isCustom ? undefined : signatureOf(error, reading, stack),
    scripts,
    maps: mapStamps({ scripts }, maps),
    rules: GROUPING_RULES,
  }
}

async function describe({ store, project, catalog, symbolicator }: Workspace, batch: Sighting[]): Promise<Variant[]> {
  const records = await lastRecordsOf(store, project, batch)
  const errors = [...records.values()].map(({ record }) => record).filter((record) => record.type === 'JS_ERROR')
  const stacks = await symbolicator.stacksOf(errors)
  return batch.flatMap(({ fingerprint, firstSeenAt, firstVersion, arrivedAt }) => {
    const { record, target } = records.get(fingerprint) ?? {}
    if (!record) return []
    const kind = KIND_OF_TYPE[record.type]!
    return {
      ...{ fingerprint, issue: fingerprint, kind, firstSeenAt, firstVersion, arrivedAt: arrivedAt || undefined },
      ...catalog.variants.get(fingerprint),
      ...(codeOf(record) && { endpoint: digest('codes', target) }),
      ...(record.type === 'JS_ERROR' && describeError(record, stacks[errors.indexOf(record)]!, symbolicator)),
    }
  })
}

/** Whether a map has come for one of its scripts, or it may be of an inline script and predates the rule for those. */
function mayHaveMoved(variant: Variant, symbolicator: Symbolicator): boolean {
  if (!variant.rules && variant.scripts?.some(({ path }) => !isScriptFile(path))) return true
  return mapStamps(variant, symbolicator).some((stamp) => !variant.maps?.includes(stamp))
}

function isOutdated(variant: Variant, symbolicator: Symbolicator): boolean {
  return (!!variant.signature && variant.rules !== GROUPING_RULES) || mayHaveMoved(variant, symbolicator)
}

/**
 * Of the variants that were read again only because the rules have changed, it keeps those whose message now reads
 * differently, so that no other issue is disturbed. A variant whose records are gone follows one that read as it did.
 */
function changedAmong(described: Variant[], { catalog: { variants }, symbolicator }: Workspace): Variant[] {
  const readings = new Map<string, Signature>()
  const changed = described.filter(({ fingerprint, signature }) => {
    const known = variants.get(fingerprint)
    if (!known?.signature || !signature) return true
    if (known.signature.message === signature.message) return mayHaveMoved(known, symbolicator)
    readings.set(`${known.issue} ${known.signature.message}`, signature)
    return true
  })
  if (!readings.size) return changed
  const read = new Set(described.map(({ fingerprint }) => fingerprint))
  const following = [...variants.values()].flatMap((variant): Variant[] => {
    const reading = !read.has(variant.fingerprint) && readings.get(`${variant.issue} ${variant.signature?.message}`)
    return reading ? [{ ...variant, signature: reading, rules: GROUPING_RULES }] : []
  })
  return [...changed, ...following]
}

/**
 * Gives an issue to every new fingerprint on some days, and groups outdated variants again. It changes the catalog in
 * memory alone. Two collectors that do this at once reach the same result, since order and ids follow from the records.
 */
export async function discover(space: Workspace, days: number[]): Promise<Sighting[]> {
  const { store, project, catalog, symbolicator } = space
  const { variants } = catalog
  const recent = days.length ? await sightingsOf(store, project, days) : []
  const outdated = new Set([...variants.values()].filter((variant) => isOutdated(variant, symbolicator)))
  const due = (outdated.size ? await sightingsOf(store, project) : recent).filter(({ fingerprint }) => {
    const known = variants.get(fingerprint)
    return !known || outdated.has(known)
  })

  const described: Variant[] = []
  for (let start = 0; start < due.length; start += BATCH) {
    described.push(...(await describe(space, due.slice(start, start + BATCH))))
  }
  const changed = changedAmong(described, space)
  if (changed.length) {
    const settled = [...variants.values()]
    const placed = await place(limitCodes(changed, settled), settled)
    catalog.setTriage(carryTriage(catalog, placed))
    catalog.setVariants(placed)
  }
  // What is left as it was has no record any more, or reads as before.
  const left = [...outdated].filter((variant) => variants.get(variant.fingerprint) === variant)
  catalog.setVariants(
    left.map((variant) => ({ ...variant, maps: mapStamps(variant, symbolicator), rules: GROUPING_RULES })),
  )

  catalog.setVariants(
    recent.flatMap(({ fingerprint, arrivedAt }) => {
      const variant = variants.get(fingerprint)
      return variant && arrivedAt && !variant.arrivedAt ? { ...variant, arrivedAt } : []
    }),
  )
  return recent
}
