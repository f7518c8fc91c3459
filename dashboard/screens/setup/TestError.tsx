import { BugOutlined, ExportOutlined } from '@ant-design/icons'
import { useMutation } from '@tanstack/react-query'
import { Alert, Button } from 'antd'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { SECOND_MS } from '../../../protocol/limits.js'
import { useScope } from '../../kit/index.js'
import { playgroundUrl, TEST_ERROR_MESSAGE, type TestResult } from '../../playground/testError.js'
import { UploadView } from '../../playground/UploadView.js'
import { useText } from './messages.js'

const GIVE_UP_MS = 10 * SECOND_MS

/** Throws in a hidden frame that runs the real script, since this page's own agent reports to another project. */
function sendTestError(project: string): Promise<TestResult> {
  const frame = Object.assign(document.createElement('iframe'), { src: `${playgroundUrl(project)}&test`, hidden: true })
  const listening = new AbortController()
  return new Promise<TestResult>((resolve) => {
    addEventListener('message', ({ source, data }) => source === frame.contentWindow && resolve(data), listening)
    setTimeout(() => resolve({}), GIVE_UP_MS)
    document.body.append(frame)
  }).finally(() => {
    listening.abort()
    frame.remove()
  })
}

export function TestError({ onSent }: { onSent: () => void }): ReactNode {
  const text = useText()
  const scope = useScope()
  const { mutate, isPending, data } = useMutation({ mutationFn: sendTestError, onSuccess: onSent })
  const seeIt = scope.link('records', { range: '1h', q: TEST_ERROR_MESSAGE })

  return (
    <>
      <div className="row">
        <Button
          type="primary"
          icon={<BugOutlined aria-hidden />}
          loading={isPending}
          onClick={() => mutate(scope.projectId)}
        >
          {text.sendTest}
        </Button>
        <Button icon={<ExportOutlined aria-hidden />} href={playgroundUrl(scope.projectId)} target="_blank">
          {text.playground}
        </Button>
      </div>
      {data &&
        (data.upload?.status === 200 && !data.upload.refused ? (
          <Alert
            type="success"
            showIcon
            title={
              <>
                {text.testStored} <Link to={seeIt}>{text.seeIt}</Link>
              </>
            }
          />
        ) : (
          <Alert type="error" showIcon title={data.upload ? text.testRefused : text.testNotSent} />
        ))}
      {data?.upload && (
        <section className="setup-part">
          <h3>{text.sent}</h3>
          <UploadView upload={data.upload} />
        </section>
      )}
    </>
  )
}
