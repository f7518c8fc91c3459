import { InvalidArgumentError, Option, type Command } from 'commander'
import { tidy } from '../platform/http/typed.js'
import { openEmbedded } from '../platform/storage/embedded.js'
import { openRemote } from '../platform/storage/remote.js'
import { openStore, type Store } from '../platform/storage/store.js'

/** A flag with its variable: `--rate-limit` is also `WATCHPOST_RATE_LIMIT`. An empty variable counts as unset. */
export function flag(usage: string, description: string): Option {
  const option = new Option(usage, description)
  const variable = `WATCHPOST_${option.name().toUpperCase().replaceAll('-', '_')}`
  if (process.env[variable]?.trim() === '') delete process.env[variable]
  return option.env(variable)
}

export function wholeNumber(max: number): (typed: string) => number {
  return (typed) => {
    const text = tidy(typed)
    if (!/^\d+$/.test(text) || Number(text) > max) throw new InvalidArgumentError(`Give a number from 0 to ${max}.`)
    return Number(text)
  }
}

export function httpUrl(typed: string): string {
  const text = tidy(typed)
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('Give an address that begins with http:// or https://.')
  }
  return text.replace(/\/+$/, '')
}

/** A variable that has no flag, because a secret on a command line shows in the process list. */
export function secretVariable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined
}

const BYTE_UNITS = ['', 'k', 'm', 'g', 't']

export function byteSize(typed: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)\s*([kmgt]?)i?b?$/i.exec(tidy(typed)) ?? []
  if (!Number(amount)) throw new InvalidArgumentError('Give a size like 500MB or 20GB.')
  return Math.round(Number(amount) * 1024 ** BYTE_UNITS.indexOf(unit.toLowerCase()))
}

export interface StoreOptions {
  data: string
  clickhouse?: string
  cluster?: string
}

export function withStoreOptions(command: Command): Command {
  return command
    .addOption(
      flag('--data <folder>', 'where the embedded store keeps its data')
        .argParser((typed) => typed.trim())
        .default('./data'),
    )
    .addOption(flag('--clickhouse <url>', 'use a ClickHouse server instead: http://user:password@host:8123/database'))
    .addOption(flag('--cluster <name>', 'replicate and shard the tables over this ClickHouse cluster').argParser(tidy))
}

export async function openChosenStore({ data, clickhouse, cluster }: StoreOptions): Promise<Store> {
  if (cluster && !clickhouse) throw new Error('--cluster needs --clickhouse.')
  return openStore(await (clickhouse ? openRemote(clickhouse.trim(), cluster) : openEmbedded(data)))
}
