import { resolve } from 'node:path'
import { Command, Option } from 'commander'
import { DEFAULT_SETTINGS } from '../../server/platform/settings.js'

/** A script that works on a content folder, and reports a failure in its own words, without a stack. */
export async function runCommand(
  description: string,
  work: (root: string, options: { all: boolean }) => Promise<void>,
): Promise<void> {
  const folder = new Option('--content <folder>', "the website's content")
    .env('WATCHPOST_CONTENT')
    .default(DEFAULT_SETTINGS.contentFolder, 'site/content')
  const command = new Command().description(description).addOption(folder)
  const { content, all } = command
    .option('--all', 'also make the files that are up to date', false)
    .parse()
    .opts<{ content: string; all: boolean }>()
  try {
    await work(resolve(content), { all })
  } catch (error) {
    command.error((error as Error).message)
  }
}
