import { namedPage } from '../records/addresses.js'
import type { CleanRecord } from './cleanRecord.js'

/** Gives a record's page name. A router may name the page late, so a record without one takes its view's in this upload. */
export function namesAmong(records: CleanRecord[]): (record: CleanRecord) => string | undefined {
  const ofViews = new Map<string | undefined, string>()
  for (const { common } of records) {
    const name = namedPage(common.pageName)
    if (name && common.pageKey) ofViews.set(common.pageKey, name)
  }
  return ({ common }) => namedPage(common.pageName) ?? ofViews.get(common.pageKey)
}
