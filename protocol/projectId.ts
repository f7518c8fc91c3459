export const DEFAULT_PROJECT_ID = 'monitor0'
export const SITE_PROJECT_ID = 'monitor1'
export const DASHBOARD_PROJECT_ID = 'monitor2'

/** `webfunny` or `monitor`, then digits, a date suffix (`_20260101_120000`, perhaps with `_pro`), or both. */
export const PROJECT_ID_PATTERN = /^(webfunny|monitor)(?=[\d_])\d{0,20}(_\d{8}(_\d{6,8})?(_[a-z]{1,10})?)?$/

/** Undoes what copying and typing add to an id: spaces, a BOM, capitals and full-width characters. */
export function cleanProjectId(typed: string): string {
  return typed.normalize('NFKC').trim().toLowerCase()
}
