import { useQuery } from '@tanstack/react-query'
import { Alert, Button } from 'antd'
import type { ReactNode } from 'react'
import { Link, useLocation, useNavigate } from 'react-router-dom'
import type { Account, InvitationOffer } from '../../protocol/access.js'
import { api, ApiError } from '../kit/api.js'
import { Facts, type Fact } from '../kit/Facts.js'
import { useFailureText } from '../kit/failures.js'
import { useFieldNames } from '../kit/fieldNames.js'
import { useFieldText } from '../kit/fieldText.js'
import { useFormat } from '../kit/format.js'
import { Loaded } from '../kit/Loaded.js'
import { defineMessages } from '../kit/messages.js'
import { NewPasswordField } from '../kit/NewPasswordField.js'
import { SESSION_KEY, useProjectName } from '../kit/session.js'
import { useAction } from '../kit/useAction.js'
import { useText } from './messages.js'
import { CredentialsForm, Entrance } from './SignIn.js'

const useInvitationText = defineMessages({
  en: {
    title: 'Join Watchpost',
    hint: 'Choose a username and a password for your account.',
    invitedBy: 'Invited by',
    anAdmin: 'An admin',
    signedIn: (name: string) => `You are signed in as ${name}. Accepting signs this browser in to the new account.`,
    stay: (name: string) => `Continue as ${name}`,
    closed: 'This link no longer works',
  },
  zh: {
    title: '加入 Watchpost',
    hint: '请为你的账号设置用户名和密码。',
    invitedBy: '邀请人',
    anAdmin: '管理员',
    signedIn: (name) => `当前已登录 ${name}。接受邀请后，此浏览器将改为登录新账号。`,
    stay: (name) => `继续使用 ${name}`,
    closed: '邀请链接已失效',
  },
})

function Offer({ offer: { role, projects, createdBy, expiresAt } }: { offer: InvitationOffer }) {
  const text = useInvitationText()
  const { labels, choices } = useFieldNames()
  const { value } = useFieldText()
  const nameOf = useProjectName()
  const facts: Fact[] = [
    [text.invitedBy, createdBy.startsWith('token:') ? text.anAdmin : createdBy],
    [labels.role, choices.role[role]],
    [labels.projects, role !== 'compliance' && value('projects', projects?.map(nameOf))],
    [labels.expiresAt, useFormat().short(expiresAt)],
  ]
  return <Facts facts={facts} />
}

/** The secret is in the fragment, which no server or proxy logs. Each way out replaces it in the tab's history. */
export function InvitationPage({ account }: { account: Account | null }): ReactNode {
  const text = useInvitationText()
  const { createAccount, password, signIn } = useText()
  const navigate = useNavigate()
  const explain = useFailureText()
  const token = useLocation().hash.slice(1)
  // Asked once, and kept as the session changes: accepting uses the link up before this page is left.
  const offer = useQuery({
    queryKey: [...SESSION_KEY, token],
    queryFn: () => api.post<InvitationOffer>('/session/invitation/preview', { token }),
    staleTime: 'static',
    refetchOnWindowFocus: false,
  })
  const accept = useAction((chosen: object) => api.post('/session/invitation', { token, ...chosen }), {
    inline: true,
    onRefreshed: () => navigate('/', { replace: true }),
  })

  const refusal = [offer.error, accept.error].find((error) => error instanceof ApiError && error.code === 'invitation')
  if (refusal) {
    return (
      <Entrance title={text.closed} hint={explain(refusal)}>
        <Button block size="large" className="entrance-exit" onClick={() => navigate('/', { replace: true })}>
          {account ? text.stay(account.username) : signIn}
        </Button>
      </Entrance>
    )
  }
  return (
    <Entrance title={text.title} hint={text.hint}>
      <Loaded report={offer} height={320}>
        {(terms) => (
          <div className="invitation">
            <Offer offer={terms} />
            {account && (
              <Alert
                type="warning"
                title={
                  <>
                    {text.signedIn(account.username)}{' '}
                    <Link replace to="/">
                      {text.stay(account.username)}
                    </Link>
                  </>
                }
              />
            )}
            <CredentialsForm action={accept} button={createAccount}>
              <NewPasswordField label={password} />
            </CredentialsForm>
          </div>
        )}
      </Loaded>
    </Entrance>
  )
}
