import { Form, Input, InputNumber, Radio, Switch } from 'antd'
import type { ReactNode } from 'react'
import type { Project, ProjectChange } from '../../../protocol/admin.js'
import { SETTING_RANGES } from '../../../protocol/settings.js'
import { api, FormPanel, useWords } from '../../kit/index.js'
import { toLines } from './lines.js'
import { useText } from './messages.js'

interface SectionProps {
  project: Project
}

interface FieldProps {
  name: string
  words: { label: string; hint: string }
}

const save = ({ id }: Project, change: ProjectChange) => api.patch(`/projects/${id}`, change)

function LinesField({ name, words, example }: FieldProps & { example: string }) {
  return (
    <Form.Item name={name} label={words.label} extra={words.hint}>
      <Input.TextArea
        className="mono"
        autoSize={{ minRows: 2, maxRows: 10 }}
        placeholder={useText().example(example)}
        spellCheck={false}
      />
    </Form.Item>
  )
}

function SwitchField({ name, words }: FieldProps) {
  return (
    <Form.Item name={name} label={words.label} extra={words.hint}>
      <Switch />
    </Form.Item>
  )
}

function NumberField({ name, words }: FieldProps & { name: keyof typeof SETTING_RANGES }) {
  const [min, max] = SETTING_RANGES[name]
  const rule = { required: true, type: name === 'sampleRate' ? 'number' : 'integer', min, max } as const
  return (
    <Form.Item
      name={name}
      label={words.label}
      extra={words.hint}
      rules={[{ ...rule, message: useText().between(min, max) }]}
    >
      <InputNumber<number | string> parser={(typed = '') => typed.normalize('NFKC').replace('。', '.').trim()} />
    </Form.Item>
  )
}

function ChoiceField({ name, words, choices }: FieldProps & { choices: Record<string, string> }) {
  return (
    <Form.Item name={name} label={words.label} extra={words.hint}>
      <Radio.Group options={Object.entries(choices).map(([value, label]) => ({ value, label }))} />
    </Form.Item>
  )
}

export function General({ project }: SectionProps): ReactNode {
  const text = useText()
  const words = useWords()
  return (
    <FormPanel
      title={text.general}
      failures={{ origins: text.badOrigin, pathRules: text.badRule }}
      initialValues={{
        name: project.name,
        origins: project.origins.join('\n'),
        pathRules: project.pathRules.join('\n'),
      }}
      submit={({ name, origins, pathRules }) =>
        save(project, { name, origins: toLines(origins), pathRules: toLines(pathRules) })
      }
    >
      <Form.Item name="name" label={words.name} rules={[{ required: true, whitespace: true, message: words.required }]}>
        <Input />
      </Form.Item>
      <LinesField name="origins" words={text.origins} example="https://*.example.com" />
      <LinesField name="pathRules" words={text.pathRules} example="/blog/:slug" />
    </FormPanel>
  )
}

export function Collection({ project }: SectionProps): ReactNode {
  const text = useText()
  const { enabled, whiteScreen, sampleRate, sampleDays, flushTicks, ignoreUrls, ignoreErrors } = project.settings
  const lists = { ignoreUrls: ignoreUrls.join('\n'), ignoreErrors: ignoreErrors.join('\n') }
  return (
    <FormPanel
      title={text.collection}
      hint={text.reach}
      initialValues={{ enabled, whiteScreen, sampleRate, sampleDays, flushTicks, ...lists }}
      submit={({ ignoreUrls, ignoreErrors, ...rest }) =>
        save(project, { settings: { ...rest, ignoreUrls: toLines(ignoreUrls), ignoreErrors: toLines(ignoreErrors) } })
      }
    >
      <div className="field-row">
        <SwitchField name="enabled" words={text.enabled} />
        <SwitchField name="whiteScreen" words={text.whiteScreen} />
      </div>
      <div className="field-row">
        <NumberField name="sampleRate" words={text.sampleRate} />
        <NumberField name="sampleDays" words={text.sampleDays} />
        <NumberField name="flushTicks" words={text.flushTicks} />
      </div>
      <LinesField name="ignoreErrors" words={text.ignoreErrors} example="ResizeObserver loop" />
      <LinesField name="ignoreUrls" words={text.ignoreUrls} example="/heartbeat" />
    </FormPanel>
  )
}

export function Privacy({ project }: SectionProps): ReactNode {
  const text = useText()
  const { httpBodies, bodyLimit, privateRoutes } = project.settings
  return (
    <FormPanel
      title={text.privacy}
      hint={text.tighten}
      initialValues={{ httpBodies, bodyLimit, privateRoutes: privateRoutes.join('\n'), mode: project.replay.mode }}
      submit={({ privateRoutes, mode, ...rest }) =>
        save(project, { replay: { mode }, settings: { ...rest, privateRoutes: toLines(privateRoutes) } })
      }
    >
      <LinesField name="privateRoutes" words={text.privateRoutes} example="/account/billing" />
      <div className="field-row">
        <ChoiceField name="httpBodies" words={text.httpBodies} choices={text.bodyChoices} />
        <NumberField name="bodyLimit" words={text.bodyLimit} />
      </div>
      <ChoiceField name="mode" words={text.replay} choices={text.replayChoices} />
    </FormPanel>
  )
}

export function Tracing({ project }: SectionProps): ReactNode {
  const text = useText()
  return (
    <FormPanel
      title={text.tracing}
      failures={{ 'settings.traceOrigins': text.badOrigin }}
      initialValues={{ trace: project.settings.trace, traceOrigins: project.settings.traceOrigins.join('\n') }}
      submit={({ trace, traceOrigins }) => save(project, { settings: { trace, traceOrigins: toLines(traceOrigins) } })}
    >
      <SwitchField name="trace" words={text.trace} />
      <LinesField name="traceOrigins" words={text.traceOrigins} example="https://api.example.com" />
    </FormPanel>
  )
}
