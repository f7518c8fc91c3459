import { randomBytes } from 'node:crypto'
import { Command } from 'commander'
import { may, type Account } from '../../protocol/access.js'
import { cleanUsername, needsSetup } from '../features/admin/accounts.js'
import { checkDataExists, withServer, withServerOptions, type ServerOptions } from './connect.js'

function choose(accounts: Account[], typed?: string): Account {
  const admins = accounts.filter((account) => !account.sso && may(account, 'installation'))
  const wanted = typed ? cleanUsername(typed) : admins.length === 1 ? admins[0]!.username : 'admin'
  const account = accounts.find(({ username }) => username === wanted)
  if (account) return account
  if (needsSetup(accounts)) {
    throw new Error('There is no account yet that has a password. Start the server and open the link that it prints.')
  }
  throw new Error(
    `There is no account "${wanted}". The admins are: ${admins.map(({ username }) => username).join(', ')}.`,
  )
}

async function resetPassword(typed: string | undefined, options: ServerOptions): Promise<void> {
  checkDataExists(options)
  const password = randomBytes(12).toString('hex')
  await withServer(options, async (server) => {
    const { accounts } = (await (await server.call('GET', '/accounts')).json()) as { accounts: Account[] }
    const { username } = choose(accounts, typed)
    await server.call('PATCH', `/accounts/${encodeURIComponent(username)}`, { password })
    console.log(`The new password of ${username} is: ${password}`)
  })
}

export function resetPasswordCommand(): Command {
  return withServerOptions(new Command('reset-password'))
    .description('give an account a new random password, and sign it out everywhere')
    .argument('[username]', 'the account; by default the only admin, or "admin"')
    .action(resetPassword)
}
