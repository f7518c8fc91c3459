import { ExportOutlined } from '@ant-design/icons'
import { Button, Form, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import { OVERLAY_TOKEN_MS } from '../../../protocol/heatmaps.js'
import { MINUTE_MS } from '../../../protocol/limits.js'
import { api, FormDialog, queryString, useLanguage, useScope } from '../../kit/index.js'
import { useText } from './messages.js'
import { useReport } from './reports.js'

/** The address is shown before it gets a token, because anyone can report a view of any address. */
export function LiveButton({ page }: { page: string }): ReactNode {
  const text = useText()
  const scope = useScope()
  const language = useLanguage()
  const [isOpen, setOpen] = useState(false)
  const seen = useReport('heatmapPages', { page }, { enabled: isOpen, refreshMs: false })
  const isReady = !seen.isPending && !seen.isPlaceholderData

  const issue = ({ url }: { url: string }) =>
    api.post<{ url: string }>(`/projects/${scope.projectId}/overlay-tokens${queryString(scope.query())}`, {
      url,
      language,
    })

  return (
    <>
      <Button icon={<ExportOutlined aria-hidden />} loading={isOpen && !isReady} onClick={() => setOpen(true)}>
        {text.live}
      </Button>
      {isOpen && isReady && (
        <FormDialog
          title={text.live}
          submitLabel={text.open}
          initialValues={{ url: seen.data?.[0]?.url }}
          submit={issue}
          onDone={({ url }) => window.open(url, '_blank', 'noopener,noreferrer')}
          onClose={() => setOpen(false)}
        >
          <Form.Item name="url" label={text.address} extra={text.addressHint(OVERLAY_TOKEN_MS / MINUTE_MS)}>
            <Input placeholder="https://" />
          </Form.Item>
        </FormDialog>
      )}
    </>
  )
}
