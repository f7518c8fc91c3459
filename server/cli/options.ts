import { InvalidArgumentError, Option, type Command } from 'commander'
import { tidy } from '../http/typed.js'
import { openEmbedded } from '../storage/embedded.js'
import { openStore, type Store } from '../storage/store.js'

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

export interface StoreOptions {
  data: string
}

export function withStoreOptions(command: Command): Command {
  return command.addOption(flag('--data <folder>', 'where the embedded store keeps its data').default('./data'))
}

export async function openChosenStore({ data }: StoreOptions): Promise<Store> {
  return openStore(await openEmbedded(data.trim()))
}
