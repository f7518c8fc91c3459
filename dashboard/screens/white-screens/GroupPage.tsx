import type { ReactNode } from 'react'
import { useParams } from 'react-router-dom'
import type { BlankView } from '../../../protocol/reports/monitoring.js'
import { readableAddress } from '../../../protocol/text.js'
import {
  Badge,
  DataTable,
  Loaded,
  Page,
  Panel,
  Stat,
  Stats,
  useFormat,
  useUrlParam,
  useValueNames,
  useWords,
  type Column,
} from '../../kit/index.js'
import { SpreadPanels } from '../../kit/monitoring/SpreadPanels.js'
import { useReport } from '../../kit/monitoring/useReport.js'
import { useCauseText } from './cause.js'
import { Evidence } from './Evidence.js'
import { useText } from './messages.js'

export default function GroupPage(): ReactNode {
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const explain = useCauseText()
  const { device } = useValueNames()
  const [chosen, choose] = useUrlParam('view')
  const report = useReport('whiteScreenGroup', { id: useParams().groupId! })
  const { group, spread, views = [] } = report.data ?? {}
  const shown =
    views.find(({ pageKey }) => pageKey === chosen) ?? views.find(({ hasPicture }) => hasPicture) ?? views[0]

  const columns: Column<BlankView>[] = [
    {
      title: text.who,
      value: ({ user, visitor }) => user || visitor,
      render: (view) => (
        <>
          {view.user || <code>{view.visitor}</code>} {view === shown && <Badge tone="accent">{text.shown}</Badge>}
        </>
      ),
    },
    { title: words.filters.browser, value: ({ browser }) => device(browser), secondary: true },
    { title: words.filters.version, value: ({ version }) => version, secondary: true },
    { title: words.time, value: ({ time }) => time, as: 'short', width: 140 },
  ]

  function show({ pageKey }: BlankView) {
    choose(pageKey)
    scrollTo({ top: 0, behavior: 'smooth' })
  }

  return (
    <Page
      title={group ? explain(group.cause) : text.title}
      description={
        group && (
          <>
            {text.onPage} <code>{group.page}</code>
          </>
        )
      }
      back={{ path: 'white-screens', label: text.title }}
    >
      <Loaded report={report} height={320} isEmpty={(data) => !data} empty={text.groupGone}>
        {() =>
          group &&
          spread &&
          shown && (
            <>
              <Stats>
                <Stat label={text.peopleAffected} value={group.visitors} />
                <Stat label={text.blankViews} value={group.count} />
                <Stat
                  label={words.firstSeen}
                  value={group.firstSeen}
                  format={format.ago}
                  note={format.dateTime(group.firstSeen)}
                />
                <Stat
                  label={words.lastSeen}
                  value={group.lastSeen}
                  format={format.ago}
                  note={format.dateTime(group.lastSeen)}
                />
              </Stats>
              {group.causes.length > 1 && (
                <Panel title={text.allCauses} hint={text.allCausesHint}>
                  <ol className="plain-list">
                    {group.causes.map((cause, index) => (
                      <li key={index}>
                        {index + 1}. {explain(cause)}{' '}
                        {(cause.kind === 'resource' || cause.kind === 'csp') && (
                          <code className="muted">{readableAddress(cause.subject)}</code>
                        )}
                      </li>
                    ))}
                  </ol>
                </Panel>
              )}
              <Evidence key={shown.pageKey} view={shown} />
              <SpreadPanels report={report} spread={() => spread} dimensions={['version', 'browser']} />
              <Panel flush title={text.latest} hint={text.latestHint}>
                <DataTable
                  rows={views}
                  columns={columns}
                  rowKey={({ pageKey }) => pageKey}
                  onRowClick={show}
                  pageSize={10}
                />
              </Panel>
            </>
          )
        }
      </Loaded>
    </Page>
  )
}
