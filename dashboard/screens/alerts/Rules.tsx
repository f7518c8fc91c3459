import { BellOutlined, PlusOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { isChange } from '../../../protocol/alertQuestions.js'
import { isAboutIssues, type AlertRule, type AlertsOverview, type WatchedRule } from '../../../protocol/alerts.js'
import { conditionText, filtersLine, inMinutesOrHours, withUnit } from '../../../protocol/alertText.js'
import {
  api,
  Badge,
  DataTable,
  DeleteButton,
  EmptyState,
  latest,
  Panel,
  useFieldNames,
  useMay,
  useIsPhone,
  useLanguage,
  useWords,
  type Column,
  type Loadable,
} from '../../kit/index.js'
import { RuleDialog } from '../../kit/alerts/RuleDialog.js'
import { useText } from './messages.js'
import { useRuleTitle } from './useRuleTitle.js'

function State({ rule: { enabled, firingSince, trouble } }: { rule: WatchedRule }) {
  const text = useText()
  if (!enabled) return <Badge>{text.off}</Badge>
  if (trouble) return <Badge tone="warn">{text.stuck}</Badge>
  return <Badge tone={firingSince ? 'bad' : 'good'}>{firingSince ? text.firing : text.watching}</Badge>
}

export function Rules({ path, alerts }: { path: string; alerts: Loadable<AlertsOverview> }): ReactNode {
  const text = useText()
  const words = useWords()
  const canEdit = useMay('member')
  const isAdmin = useMay('admin')
  const isPhone = useIsPhone()
  const titleOf = useRuleTitle()
  const language = useLanguage()
  const { labels, comma } = useFieldNames()
  const [editing, setEditing] = useState<AlertRule | 'new'>()
  const targets = alerts.data?.targets ?? []

  function condition(rule: WatchedRule): string {
    if (isAboutIssues(rule)) {
      return rule.cooldownMinutes ? text.atMostEvery(inMinutesOrHours(rule.cooldownMinutes, language)) : text.atOnce
    }
    const period = inMinutesOrHours(rule.windowMinutes, language)
    if (rule.kind === 'noData') return text.silentFor(period)
    if (rule.question) {
      return text[isChange(rule.condition) ? 'judgedAgainstLastWeek' : 'judged'](conditionText(rule, language), period)
    }
    const reaches = text.reaches(withUnit(rule, rule.threshold, language), period)
    return [rule.kind === 'slowVital' && `${rule.vital} p75`, reaches].filter(Boolean).join(' · ')
  }

  const columns: Column<WatchedRule>[] = [
    {
      title: text.rule,
      value: titleOf,
      render: (rule) => (
        <>
          <div>
            {titleOf(rule)} {isPhone && <State rule={rule} />}
          </div>
          <div className="muted">{condition(rule)}</div>
          <div className="muted">{filtersLine(rule, language)}</div>
          {rule.enabled && rule.trouble && <div className="toned tone-warn">{text.troubles[rule.trouble]}</div>}
        </>
      ),
    },
    {
      title: labels.targetIds,
      secondary: true,
      value: ({ targetIds }) =>
        targets.flatMap(({ id, name }) => (targetIds.includes(id) ? [name] : [])).join(comma) || text.historyOnly,
    },
    { title: text.state, width: 110, secondary: true, render: (rule) => <State rule={rule} /> },
  ]
  const actions: Column<WatchedRule> = {
    title: '',
    width: 132,
    render: (rule) => (
      <div className="row-buttons">
        <Button type="text" size="small" onClick={() => setEditing(rule)}>
          {words.edit}
        </Button>
        <DeleteButton question={text.deleteRule} remove={() => api.delete(`${path}/rules/${rule.id}`)} />
      </div>
    ),
  }

  return (
    <>
      <Panel
        flush
        title={text.rules}
        report={alerts}
        isEmpty={({ rules }) => rules.length === 0}
        empty={
          <EmptyState title={text.noRules} icon={<BellOutlined />}>
            {!canEdit ? words.membersOnly : isAdmin && !targets.length ? text.targetFirst : text.noRulesHint}
          </EmptyState>
        }
        actions={
          canEdit && (
            <Button icon={<PlusOutlined aria-hidden />} onClick={() => setEditing('new')}>
              {text.addRule}
            </Button>
          )
        }
      >
        {({ rules }) => (
          <DataTable rows={rules} columns={canEdit ? [...columns, actions] : columns} rowKey={({ id }) => id} />
        )}
      </Panel>
      {editing && (
        <RuleDialog
          path={path}
          rule={editing === 'new' ? undefined : latest<AlertRule>(editing, alerts.data?.rules)}
          targets={targets}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  )
}
