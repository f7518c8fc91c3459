import type { Command } from 'commander'
import { findMaps, mapOnDisk } from './mapFiles.js'
import { checkedTarget } from './target.js'
import { uploadMaps } from './upload.js'

async function upload(folder: string, flags: { project: string; url: string; delete?: boolean }): Promise<void> {
  const target = checkedTarget(flags)
  const paths = await findMaps(folder).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === 'ENOENT' || cause.code === 'ENOTDIR' ? new Error(`${folder} is not a folder.`) : cause
  })
  if (!paths.length) throw new Error(`${folder} holds no .map files. Turn on source maps in your build.`)
  const files = paths.map((path) => mapOnDisk(folder, path))
  await uploadMaps(files, { ...target, remove: flags.delete ?? false, report: console.log })
}

/** This package's program and the collector's both have `upload`. */
export function withUploadCommand(parent: Command): Command {
  const needed = (usage: string, description: string, variable: string) =>
    parent.createOption(usage, description).env(variable).makeOptionMandatory()
  parent
    .command('upload')
    .description('upload the source maps in a folder, with the token in WATCHPOST_API_TOKEN')
    .argument('<folder>', 'the output of your build')
    .addOption(needed('--project <id>', 'the project that the build reports to', 'WATCHPOST_PROJECT'))
    .addOption(needed('--url <url>', "the collector's address", 'WATCHPOST_URL'))
    .option('--delete', 'delete each map once it is stored, so that it is not deployed')
    .action(upload)
  return parent
}
