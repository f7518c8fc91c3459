import type { WatchpostPluginOptions } from './types.js'

/** Where maps are sent. */
export interface Target {
  url: string
  project: string
  token: string
}

const tidy = (typed = ''): string => typed.normalize('NFKC').trim()

/** No message repeats the token or the address, which may hold a password. */
export function checkedTarget(typed: WatchpostPluginOptions): Target {
  const url = tidy(typed.url).replace(/\/+$/, '')
  const project = tidy(typed.project)
  const token = tidy(typed.token) || tidy(process.env.WATCHPOST_API_TOKEN)
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new Error("The collector's address is not valid. Give an address that begins with http:// or https://.")
  }
  if (/^[^/]*\/\/[^/]*@|[?#]/.test(url)) throw new Error("Give the collector's address without a password, ? or #.")
  if (!project) throw new Error('Uploading source maps needs the option "project".')
  if (!token) throw new Error('Set WATCHPOST_API_TOKEN to an upload token. The dashboard makes them, under Accounts.')
  if (/[^ -~]/.test(token)) throw new Error('The token has a line break or another character that no token has.')
  return { url, project, token }
}
