import { Alert, Button, Divider, Form, Input } from 'antd'
import { useEffect, type ReactNode } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import { api } from '../kit/api.js'
import { CodeBlock } from '../kit/Code.js'
import { NewPasswordField } from '../kit/NewPasswordField.js'
import { useSession } from '../kit/session.js'
import { useAction, type Action } from '../kit/useAction.js'
import { useWords } from '../kit/words.js'
import { COLLECTOR } from '../kit/addresses.js'
import { Appearance } from './Appearance.js'
import { Brand } from './Brand.js'
import { useText } from './messages.js'
import { SignOn } from './SignOn.js'
import { useSignOnText } from './signOnMessages.js'

interface Credentials {
  username: string
  password: string
}

export function Entrance({ title, hint, children }: { title: string; hint: string; children: ReactNode }): ReactNode {
  useEffect(() => {
    document.title = `${title} · Watchpost`
  }, [title])

  return (
    <main className="entrance">
      <div className="entrance-card">
        <header>
          <Brand />
          <Appearance />
        </header>
        <h1>{title}</h1>
        <p className="muted">{hint}</p>
        {children}
      </div>
    </main>
  )
}

export function CredentialsForm({
  action,
  button,
  isSecondary,
  children,
}: {
  action: Action<unknown, Credentials>
  button: string
  /** Another way in stands above it. */
  isSecondary?: boolean
  children: ReactNode
}): ReactNode {
  const text = useText()
  const words = useWords()
  return (
    <Form<Credentials> layout="vertical" size="large" onFinish={action.mutate}>
      <Form.Item
        name="username"
        label={text.username}
        rules={[{ required: true, whitespace: true, message: words.required }]}
      >
        <Input autoComplete="username" autoCapitalize="none" autoFocus={!isSecondary} />
      </Form.Item>
      {children}
      {action.failure && <Alert type="error" showIcon title={action.failure} />}
      <Button type={isSecondary ? 'default' : 'primary'} htmlType="submit" block loading={action.isPending}>
        {button}
      </Button>
    </Form>
  )
}

export function SignIn(): ReactNode {
  const text = useText()
  const words = useWords()
  const { orPassword } = useSignOnText()
  const hasSso = !!useSession().data?.sso
  const signIn = useAction((values: Credentials) => api.post('/session', values), { inline: true })
  return (
    <Entrance title={text.signIn} hint={text.tagline}>
      <SignOn />
      {hasSso && <Divider plain>{orPassword}</Divider>}
      <CredentialsForm action={signIn} button={text.signIn} isSecondary={hasSso}>
        <Form.Item name="password" label={text.password} rules={[{ required: true, message: words.required }]}>
          <Input.Password autoComplete="current-password" />
        </Form.Item>
      </CredentialsForm>
    </Entrance>
  )
}

/** The first run. The token is in the fragment, which no server or proxy logs. */
export function Welcome({ hasLink }: { hasLink: boolean }): ReactNode {
  const text = useText()
  const navigate = useNavigate()
  const token = new URLSearchParams(useLocation().hash.slice(1)).get('token')
  const create = useAction((values: Credentials) => api.post('/session/setup', { token, ...values }), {
    inline: true,
    onDone: () => navigate('/setup', { replace: true }),
  })

  if (!hasLink || !token) {
    return (
      <Entrance title={text.welcome} hint={text.needsLink}>
        <CodeBlock code={`${COLLECTOR}/admin/welcome#token=…`} />
        <p className="muted">{text.needsLinkOr}</p>
        <SignOn next={hasLink ? '/' : undefined} />
      </Entrance>
    )
  }
  return (
    <Entrance title={text.welcome} hint={text.welcomeHint}>
      <CredentialsForm action={create} button={text.createAccount}>
        <NewPasswordField label={text.password} />
      </CredentialsForm>
    </Entrance>
  )
}
