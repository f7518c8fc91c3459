import { resolve } from 'node:path'
import { Command, Option } from 'commander'
import { DEFAULT_SETTINGS } from '../platform/settings.js'
import { contentReader } from './files/folder.js'
import { describeProblem } from './files/problems.js'

export function checkContentCommand(): Command {
  const folder = new Option('--content <folder>', "the website's content")
    .env('WATCHPOST_CONTENT')
    .default(DEFAULT_SETTINGS.contentFolder, 'site/content')
  return new Command('check-content')
    .description("list the mistakes in the website's content files, and fail if there are any")
    .addOption(folder)
    .action(async ({ content }: { content: string }) => {
      const { problems } = await contentReader(resolve(content))()
      console.log(problems.map(describeProblem).join('\n') || `No mistakes in ${resolve(content)}.`)
      if (problems.length) process.exitCode = 1
    })
}
