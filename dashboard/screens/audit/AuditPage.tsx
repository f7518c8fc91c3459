import { useInfiniteQuery } from '@tanstack/react-query'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import type { AuditEntry, AuditPage as LogPage } from '../../../protocol/admin.js'
import {
  api,
  DataTable,
  offsetLabel,
  Page,
  Panel,
  SearchBox,
  useFormat,
  useIsPhone,
  useScope,
  useWords,
  type Column,
} from '../../kit/index.js'
import { useText } from './messages.js'
import { useEntryText } from './useEntryText.js'

const PAGE_SIZE = 50

const fold = (text: string) => text.normalize('NFKC').trim().toLowerCase()

/** The server searches what it stores, and is told which actions the reader's words name. */
function useLog(q: string) {
  const named = Object.entries(useText().actions).filter(([, words]) => q && fold(words).includes(fold(q)))
  const query = { q, actions: named.map(([action]) => action).join(','), limit: PAGE_SIZE }
  return useInfiniteQuery({
    queryKey: ['/audit', query],
    queryFn: ({ pageParam, signal }) => api.get<LogPage>('/audit', { ...query, cursor: pageParam }, signal),
    initialPageParam: '',
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ entries }) => entries),
    placeholderData: (previous) => previous,
    gcTime: 0,
  })
}

export default function AuditPage(): ReactNode {
  const text = useText()
  const words = useWords()
  const { tz } = useScope()
  const isPhone = useIsPhone()
  const format = useFormat()
  const { actor, action, subject, changes } = useEntryText()
  const [search, setSearch] = useState('')
  const log = useLog(search)

  const changeList = (entry: AuditEntry) => (
    <ul className="plain-list panel-hint">
      {changes(entry).map((change) => (
        <li key={change}>{change}</li>
      ))}
    </ul>
  )
  const inOneCell = (entry: AuditEntry) => (
    <>
      {action(entry)}
      <div className="muted">{[actor(entry), subject(entry)].filter(Boolean).join(' · ')}</div>
      {changeList(entry)}
      <time className="panel-hint">{format.dateTime(entry.time)}</time>
    </>
  )
  const columns: Column<AuditEntry>[] = [
    { title: text.actor, value: actor, width: 120, secondary: true },
    { title: text.action, value: action, render: isPhone ? inOneCell : action, width: isPhone ? undefined : 190 },
    { title: text.subject, value: subject, render: subject, width: 180, secondary: true },
    { title: text.changes, value: (entry) => changes(entry).join('\n'), render: changeList, secondary: true },
    { title: text.project, value: (entry) => entry.project, width: 100, secondary: true },
    { title: words.time, value: (entry) => entry.time, as: 'dateTime', secondary: true },
  ]

  return (
    <Page
      title={text.title}
      description={text.description(offsetLabel(Date.now(), tz))}
      actions={<SearchBox value={search} placeholder={words.search} onSearch={setSearch} />}
    >
      <Panel flush report={log} height={320} empty={search ? text.noMatch : text.empty}>
        {(entries) => (
          <DataTable
            rows={entries}
            columns={columns}
            rowKey={({ id }) => id}
            pageSize={Math.max(entries.length, PAGE_SIZE)}
            exportName="audit"
          />
        )}
      </Panel>
      {log.hasNextPage && (
        <Button block loading={log.isFetchingNextPage} onClick={() => log.fetchNextPage()}>
          {words.loadMore}
        </Button>
      )}
    </Page>
  )
}
