/** Reads the content folder's `sources/`, by the same rules as the server reads the rest. */
import { readdirSync, readFileSync } from 'node:fs'
import { basename, extname, join } from 'node:path'
import type { z } from 'zod'
import { SOURCES_FOLDER } from '../../server/website/files/layout.js'
import { parseFile } from '../../server/website/files/parseFile.js'
import { describePlace, shownProblem, type Problem } from '../../server/website/files/problems.js'
import type { Bilingual } from '../../server/website/files/salvage.js'

export const sourceFile = (name: string): string => `${SOURCES_FOLDER}/${name}.yaml`

/** The site can leave out an item that has a mistake. A report cannot leave out a figure. */
export function refuseMistakes(problems: Problem[]): void {
  const mistakes = problems.filter(({ isNote }) => !isNote).map(shownProblem)
  if (mistakes.length) throw new Error(mistakes.map((each) => `${describePlace(each)} ${each.message.en}`).join('\n'))
}

export async function readSource<Value>(
  root: string,
  name: string,
  schema: z.ZodType<Value>,
): Promise<Bilingual<Value>> {
  const file = sourceFile(name)
  const { value, problems } = await parseFile(file, readFileSync(join(root, file)), { schema, itemAt: () => [] })
  // What the site would show as stray markup, such as <period>, has a meaning here.
  refuseMistakes(problems.filter(({ cost }) => cost !== 'asTyped'))
  return value!
}

/** The names of the sources in a folder, without their endings. */
export function sourceNames(root: string, folder: string): string[] {
  const files = readdirSync(join(root, SOURCES_FOLDER, folder)).filter((file) => /^[^.].*\.yaml$/.test(file))
  return files.map((file) => basename(file, '.yaml')).sort()
}

/** Where an address like `/media/art/farm.svg` is on disk. */
export const mediaPath = (root: string, address: string): string => join(root, decodeURIComponent(address))

/** A picture as an address that needs no server. */
export function embedded(path: string): string {
  const ending = extname(path).slice(1).toLowerCase()
  return `data:image/${ending === 'svg' ? 'svg+xml' : ending};base64,${readFileSync(path, 'base64')}`
}
