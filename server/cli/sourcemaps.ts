import { Command } from 'commander'
import { withUploadCommand } from '../../plugin/command.js'

export function sourcemapsCommand(): Command {
  return withUploadCommand(new Command('sourcemaps').description('manage source maps'))
}
