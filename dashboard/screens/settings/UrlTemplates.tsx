import { Form, Input } from 'antd'
import type { ReactNode } from 'react'
import type { Project } from '../../../protocol/admin.js'
import { PLACEHOLDERS, type TemplateKind } from '../../../protocol/urlTemplates.js'
import { SettingsSection, useFieldNames } from '../../kit/index.js'
import { useText } from './messages.js'

const EXAMPLES: Record<TemplateKind, string> = {
  ticket: 'https://git.example.com/acme/shop/issues/new?title={title}&body={body}',
  trace: 'https://jaeger.example.com/trace/{traceId}',
  source: 'https://git.example.com/acme/shop/blob/main/{file}#L{line}',
}

export function UrlTemplates({ project }: { project: Project }): ReactNode {
  const { templates: text, example } = useText()
  const { labels } = useFieldNames()

  function field(kind: TemplateKind) {
    const name = `urlTemplates.${kind}` as const
    const extra = (
      <>
        {text[kind]}
        <br />
        {text.placeholders} <code>{PLACEHOLDERS[kind].map((each) => `{${each}}`).join(' ')}</code>
      </>
    )
    return (
      <Form.Item key={kind} name={name} label={labels[name]} extra={extra}>
        <Input className="mono" spellCheck={false} placeholder={example(EXAMPLES[kind])} />
      </Form.Item>
    )
  }

  return (
    <SettingsSection project={project} title={text.title} hint={text.hint}>
      {(Object.keys(EXAMPLES) as TemplateKind[]).map(field)}
    </SettingsSection>
  )
}
