import type { ReactNode } from 'react'
import { Page } from '../../kit/index.js'
import { Accounts } from './Accounts.js'
import { useText } from './messages.js'
import { Tokens } from './Tokens.js'

export default function AccountsPage(): ReactNode {
  return (
    <Page narrow title={useText().title}>
      <Accounts />
      <Tokens />
    </Page>
  )
}
