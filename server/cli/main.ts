#!/usr/bin/env node
import { readFileSync } from 'node:fs'
import { Command } from 'commander'
import { checkContentCommand } from '../content/checkCommand.js'
import { PACKAGE_ROOT } from '../settings.js'
import { demoCommand } from './demo.js'
import { serveCommand } from './serve.js'

const { version, description } = JSON.parse(readFileSync(`${PACKAGE_ROOT}package.json`, 'utf8')) as {
  version: string
  description: string
}

const program = new Command('watchpost').description(description).version(version)
program.addCommand(serveCommand())
program.addCommand(demoCommand())
program.addCommand(checkContentCommand())

try {
  await program.parseAsync()
} catch (error) {
  console.error(`watchpost: ${error instanceof Error ? error.message : String(error)}`)
  process.exit(1)
}
