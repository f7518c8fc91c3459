import type { ReactNode } from 'react'
import { Page } from '../../kit/index.js'
import { Accounts } from './Accounts.js'
import './accounts.css'
import { Invitations } from './Invitations.js'
import { useText } from './messages.js'
import { Tokens } from './Tokens.js'

export default function AccountsPage(): ReactNode {
  return (
    <Page title={useText().title}>
      <Accounts />
      <Invitations />
      <Tokens />
    </Page>
  )
}
