import { resolve } from 'node:path'
import { Command, Option } from 'commander'
import type { ContentLanguage } from '../../protocol/content.js'
import { DEFAULT_SETTINGS } from '../platform/settings.js'
import { contentReader } from './files/folder.js'
import { describePlace, describeProblem, say, shownPlace } from './files/problems.js'
import { LANGUAGES } from './files/salvage.js'

export function checkContentCommand(): Command {
  const folder = new Option('--content <folder>', "the website's content")
    .env('WATCHPOST_CONTENT')
    .default(DEFAULT_SETTINGS.contentFolder, 'site/content')
  return new Command('check-content')
    .description("list the website's scheduled items and the mistakes in its content, and fail if there are mistakes")
    .addOption(folder)
    .addOption(new Option('--lang <language>', 'the language of the list').choices(LANGUAGES).default('en'))
    .action(async ({ content, lang }: { content: string; lang: ContentLanguage }) => {
      const root = resolve(content)
      const { problems, scheduled, timeZone } = await contentReader(root)()
      for (const problem of problems) console.log(describeProblem(problem, lang))
      for (const { date, title, ...place } of scheduled) {
        const when = say(`is scheduled for ${date} (${timeZone}).`, `定于 ${date} 发布（${timeZone}）。`)
        console.log(`${describePlace(shownPlace(place))} ${when[lang]} ${title?.[lang] ?? ''}`.trim())
      }
      if (problems.some(({ isNote }) => !isNote)) process.exitCode = 1
      else console.log(say(`No mistakes in ${root}.`, `${root} 中没有错误。`)[lang])
    })
}
