#!/usr/bin/env node
import { Command } from 'commander'
import { withUploadCommand } from './command.js'

const program = withUploadCommand(new Command('watchpost-plugin').description('Send source maps to Watchpost.'))
// So that `watchpost sourcemaps upload` can be replaced word for word.
program.addCommand(withUploadCommand(new Command('sourcemaps')), { hidden: true })

try {
  await program.parseAsync()
} catch (error) {
  console.error(`watchpost: ${error instanceof Error ? error.message : String(error)}`)
  process.exitCode = 1
}
