#!/usr/bin/env node
import { Command } from 'commander'
import { checkContentCommand } from '../website/checkCommand.js'
import { PACKAGE } from '../platform/settings.js'
import { demoCommand } from './demo.js'
import { backupCommand, restoreCommand } from './backup.js'
import { releaseCommand } from './release.js'
import { resetPasswordCommand } from './resetPassword.js'
import { serveCommand } from './serve.js'
import { sourcemapsCommand } from './sourcemaps.js'

const program = new Command('watchpost').description(PACKAGE.description).version(PACKAGE.version)
program.addCommand(serveCommand())
program.addCommand(demoCommand())
program.addCommand(sourcemapsCommand())
program.addCommand(releaseCommand())
program.addCommand(checkContentCommand())
program.addCommand(backupCommand())
program.addCommand(restoreCommand())
program.addCommand(resetPasswordCommand())

try {
  await program.parseAsync()
} catch (error) {
  console.error(`watchpost: ${error instanceof Error ? error.message : String(error)}`)
  process.exit(1)
}
