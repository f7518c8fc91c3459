import type { StoredRecord } from '../../../protocol/records.js'
import { stampOf } from '../sourcemaps/maps.js'
import type { Store } from '../../platform/storage/store.js'
import type { Catalog, Variant } from './catalog.js'
import { KIND_OF_TYPE, lastRecordsOf, sightingsOf, type Sighting } from './failures.js'
import { place } from './grouping.js'
import { isForeign, readError, scriptOf } from '../../records/reading.js'
import { blamedFrame, culpritOf, signatureOf } from './signature.js'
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
  }
}

async function describe({ store, project, catalog, symbolicator }: Workspace, batch: Sighting[]): Promise<Variant[]> {
  const records = await lastRecordsOf(store, project, batch)
  const errors = [...records.values()].filter((record) => record.type === 'JS_ERROR')
  const stacks = await symbolicator.stacksOf(errors)
  return batch.flatMap(({ fingerprint, firstSeenAt, firstVersion, arrivedAt }) => {
    const record = records.get(fingerprint)
    if (!record) return []
    const kind = KIND_OF_TYPE[record.type]!
    return {
      ...{ fingerprint, issue: fingerprint, kind, firstSeenAt, firstVersion, arrivedAt: arrivedAt || undefined },
      ...catalog.variants.get(fingerprint),
      ...(record.type === 'JS_ERROR' && describeError(record, stacks[errors.indexOf(record)]!, symbolicator)),
    }
  })
}

/**
 * Gives an issue to every fingerprint seen since `from`, and groups again those for which a map has come.
 * Two collectors that do this at once reach the same result, since order and ids follow from the records.
 */
export async function discover(space: Workspace, from: number): Promise<Sighting[]> {
  const { store, project, catalog, symbolicator } = space
  const { variants } = catalog
  const recent = await sightingsOf(store, project, from)
  const remapped = new Set(
    [...variants.values()]
      .filter((variant) => mapStamps(variant, symbolicator).some((stamp) => !variant.maps?.includes(stamp)))
      .map(({ fingerprint }) => fingerprint),
  )
  const isDue = ({ fingerprint }: Sighting): boolean => !variants.has(fingerprint) || remapped.has(fingerprint)

  if (remapped.size || recent.some(isDue)) {
    const due = (from ? await sightingsOf(store, project) : recent).filter(isDue)
    for (let start = 0; start < due.length; start += BATCH) {
      const described = await describe(space, due.slice(start, start + BATCH))
      const placed = place(described, variants.values())
      await catalog.saveTriage(carryTriage(catalog, placed))
      await catalog.saveVariants(placed)
      for (const { fingerprint } of described) remapped.delete(fingerprint)
    }
    // What is left has no record to map any more.
    const gone = [...remapped].map((fingerprint) => variants.get(fingerprint)!)
    await catalog.saveVariants(gone.map((variant) => ({ ...variant, maps: mapStamps(variant, symbolicator) })))
  }

  await catalog.saveVariants(
    recent.flatMap(({ fingerprint, arrivedAt }) => {
      const variant = variants.get(fingerprint)
      return variant && arrivedAt && !variant.arrivedAt ? { ...variant, arrivedAt } : []
    }),
  )
  return recent
}
