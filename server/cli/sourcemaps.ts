import { Command } from 'commander'
import { tidy } from '../platform/http/typed.js'
import { findMaps, uploadMaps } from '../features/sourcemaps/upload.js'
import { flag, httpUrl, secretVariable } from './options.js'

async function upload(folder: string, options: { project: string; url: string; delete?: boolean }): Promise<void> {
  const token = secretVariable('WATCHPOST_API_TOKEN')
  if (!token) throw new Error('Set WATCHPOST_API_TOKEN to an admin token. The dashboard makes them, under Accounts.')
  const paths = await findMaps(folder).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === 'ENOENT' || cause.code === 'ENOTDIR' ? new Error(`${folder} is not a folder.`) : cause
  })
  if (!paths.length) throw new Error(`${folder} holds no .map files. Turn on source maps in your build.`)
  const { project, url } = options
  await uploadMaps(folder, paths, { project, url, token, remove: options.delete ?? false, report: console.log })
}

export function sourcemapsCommand(): Command {
  const command = new Command('sourcemaps').description('manage source maps')
  command
    .command('upload')
    .description('upload the source maps in a folder, with the token in WATCHPOST_API_TOKEN')
    .argument('<folder>', 'the output of your build')
    .addOption(flag('--project <id>', 'the project that the build reports to').argParser(tidy).makeOptionMandatory())
    .addOption(flag('--url <url>', "the collector's address").argParser(httpUrl).makeOptionMandatory())
    .option('--delete', 'delete each map once it is stored, so that it is not deployed')
    .action(upload)
  return command
}
