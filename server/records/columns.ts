import type { DeviceType, RecordType } from '../../protocol/records.js'

export interface Column<Value = unknown> {
  /** `text` may hold anything. `safe` is text that needs no escapes, and `bare` is a number, a flag or JSON. */
  form: 'text' | 'safe' | 'bare'
  /** It is alike for most neighbours in an upload. */
  isShared?: true
  /** Never set. It carries the type. */
  value?: Value
}

const shared = <Value = string>(form: Column['form'] = 'text'): Column<Value> => ({ form, isShared: true })
const own = <Value = string>(form: Column['form'] = 'text'): Column<Value> => ({ form })

/**
 * The columns of `records` that ingest writes. The store works out the others, as the migrations say.
 * `keyColumns.ts` says what `name`, `target` and `value` hold for each type. `failed` says only what the record itself
 * shows, so reports use `isFailure()`. The table is partitioned by UTC day, and sorted by project, type, `name`, hour,
 * visitor, time and id. Times are epoch milliseconds.
 */
export const COLUMNS = {
  project: shared(),
  received: shared<number>('bare'),
  visitor: shared(),
  session: shared(),
  page_key: shared(),
  user_id: shared(),
  nickname: shared(),
  user_type: shared(),
  /** As JSON, or empty. */
  tags: shared(),
  url: shared(),
  page: shared(),
  /** `page` is a router's name for it, and not the folded address. */
  is_named: shared<boolean>('bare'),
  version: shared(),
  env: shared(),
  browser: shared(),
  browser_version: shared(),
  system: shared(),
  os: shared(),
  platform: shared<DeviceType>(),
  device_name: shared(),
  country: shared(),
  region: shared(),
  city: shared(),
  is_bot: shared<boolean>('bare'),

  type: own<RecordType>('safe'),
  name: own(),
  id: own(),
  time: own<number>('bare'),
  occurrences: own<number>('bare'),
  failed: own<boolean>('bare'),
  target: own(),
  status: own<number>('bare'),
  value: own<number>('bare'),
  fingerprint: own('safe'),
  /** The type's own fields, as JSON. */
  data: own('bare'),
  /** The picture or replay chunk, kept apart so that searching `data` stays cheap. */
  blob: own('safe'),
}

export type RecordRow = { [Name in keyof typeof COLUMNS]: NonNullable<(typeof COLUMNS)[Name]['value']> }

export const RECORD_COLUMNS = Object.keys(COLUMNS) as (keyof RecordRow)[]

/** For `SELECT`, to give rows that `toRecord` takes. It finds the user type and tags in `data`, as the store must for older rows. */
export const RECORD_SELECT = RECORD_COLUMNS.filter((name) => name !== 'user_type' && name !== 'tags').join(', ')
