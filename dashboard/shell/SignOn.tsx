import { LoadingOutlined } from '@ant-design/icons'
import { Alert, Button } from 'antd'
import { useEffect, useState, type ReactNode } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import { SSO_PATH, SSO_REFUSAL_PARAM, SSO_REFUSALS, type SsoRefusal } from '../../protocol/sso.js'
import { API_ROOT } from '../kit/addresses.js'
import { queryString } from '../kit/api.js'
import { useSession } from '../kit/session.js'
import { useSignOnText } from './signOnMessages.js'

/** The provider remembers who they are, and would otherwise send the same person straight back. */
const ABOUT_THE_PERSON: SsoRefusal[] = ['domain', 'group', 'unverified', 'name-taken']

/** Why the last sign-on was refused. It is taken out of the address, so that no reload or copied link repeats it. */
function useRefusal(): SsoRefusal | undefined {
  const { search, hash } = useLocation()
  const navigate = useNavigate()
  const [refusal] = useState(() =>
    SSO_REFUSALS.find((reason) => reason === new URLSearchParams(search).get(SSO_REFUSAL_PARAM)),
  )
  useEffect(() => {
    const rest = new URLSearchParams(search)
    if (!rest.has(SSO_REFUSAL_PARAM)) return
    rest.delete(SSO_REFUSAL_PARAM)
    void navigate({ search: rest.toString(), hash }, { replace: true })
  }, [search, hash, navigate])
  return refusal
}

/** The way to the provider, if there is one. It comes back to `next`, and by default to the page that was asked for. */
export function SignOn({ next }: { next?: string }): ReactNode {
  const text = useSignOnText()
  const sso = useSession().data?.sso
  const { pathname, search, hash } = useLocation()
  const refusal = useRefusal()
  const [isLeaving, setLeaving] = useState(false)
  useEffect(() => {
    // The Back button brings the page back as it was left.
    const stay = () => setLeaving(false)
    addEventListener('pageshow', stay)
    return () => removeEventListener('pageshow', stay)
  }, [])
  if (!sso) return null

  const afresh = (refusal && ABOUT_THE_PERSON.includes(refusal)) || undefined
  // The provider sends people back to the public address, so the attempt's cookie has to be set there.
  const root = sso.publicUrl ? `${sso.publicUrl}/api/v1` : API_ROOT
  return (
    <div className="sign-on">
      {refusal && !isLeaving && <Alert type="error" showIcon title={text.refusals[refusal]} />}
      <Button
        type="primary"
        size="large"
        block
        href={root + SSO_PATH + queryString({ next: next ?? pathname + search + hash, afresh })}
        icon={isLeaving && <LoadingOutlined aria-hidden />}
        onClick={({ ctrlKey, metaKey, shiftKey }) => setLeaving(!ctrlKey && !metaKey && !shiftKey)}
      >
        {sso.name ? text.signInWith(sso.name) : text.signOn}
      </Button>
    </div>
  )
}
