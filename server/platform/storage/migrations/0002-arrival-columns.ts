import type { Migration } from './migration.js'

const ON_VIEW = "type = 'CUSTOMER_PV' OR (type = 'EVENT' AND name = '271')"

const host = (address: string): string => `replaceRegexpOne(lower(domain(${address})), '^(www|m|wap)[.]', '')`

/** The first of these parameters that the view's address has, decoded, trimmed and in lower case. */
function campaign(...names: string[]): string {
  const given = names.map((name) => `nullIf(extractURLParameter(url, '${name}'), '')`).join(', ')
  return `lowerUTF8(leftUTF8(trimBoth(toValidUTF8(decodeURLFormComponent(coalesce(${given}, '')))), 200))`
}

const TEXT_COLUMNS = {
  referrer_host: `ifNull(nullIf(${host("JSONExtractString(data, 'referrer')")}, ${host('url')}), '')`,
  utm_source: campaign('utm_source', 'hmsr'),
  utm_medium: campaign('utm_medium', 'hmmd'),
  utm_campaign: campaign('utm_campaign', 'hmpl'),
}

/** Where a view came from, so that traffic reports read neither `data` nor `url`. Older rows work it out when read. */
export const arrivalColumns: Migration = {
  id: '0002-arrival-columns',
  async apply(schema) {
    const columns = Object.entries(TEXT_COLUMNS).map(
      ([name, value]) => `${name} LowCardinality(String) MATERIALIZED if(${ON_VIEW}, ${value}, '')`,
    )
    columns.push(`is_new Bool MATERIALIZED if(${ON_VIEW}, JSONExtractString(data, 'newStatus') = 'new', false)`)
    await schema.alterTable('records', columns.map((column) => `ADD COLUMN IF NOT EXISTS ${column}`).join(', '))
  },
}
