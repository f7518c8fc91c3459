import { FireOutlined, SearchOutlined } from '@ant-design/icons'
import { Input } from 'antd'
import { useState, type ReactNode } from 'react'
import { Link, useNavigate } from 'react-router-dom'
import type { HeatmapPage } from '../../../protocol/heatmaps.js'
import { readableAddress } from '../../../protocol/text.js'
import { DataTable, EmptyState, Page, Panel, useScope, useWords, type Column } from '../../kit/index.js'
import { useText } from './messages.js'
import { useReport } from './reports.js'
import { LostWarning, TrackedList } from './TrackedList.js'

const plain = (text: string) => readableAddress(text).normalize('NFKC').trim().toLowerCase()

export default function PagesPage(): ReactNode {
  const text = useText()
  const words = useWords()
  const scope = useScope()
  const navigate = useNavigate()
  const pages = useReport('heatmapPages')
  const tracked = useReport('trackedElements')
  const [search, setSearch] = useState('')

  const linkTo = ({ page, clicks, phoneClicks }: HeatmapPage) =>
    scope.link('heatmaps/map', { path: page, width: 2 * phoneClicks > clicks ? 'phone' : undefined })

  const columns: Column<HeatmapPage>[] = [
    { title: text.page, value: ({ page }) => page, render: (row) => <Link to={linkTo(row)}>{row.page}</Link> },
    { title: words.views, value: ({ views }) => views, as: 'number', secondary: true },
    { title: words.visitors, value: ({ visitors }) => visitors, as: 'number' },
    { title: text.kinds.click, value: ({ clicks }) => clicks, as: 'number' },
    { title: text.kinds.rage, value: ({ rageClicks }) => rageClicks, as: 'number', secondary: true },
    { title: text.kinds.dead, value: ({ deadClicks }) => deadClicks, as: 'number', secondary: true },
  ]

  return (
    <Page title={text.title} description={text.description}>
      <LostWarning elements={tracked.data} />
      <Panel
        flush
        title={text.pages}
        report={pages}
        empty={
          <EmptyState title={text.noPages} icon={<FireOutlined />}>
            {text.noPagesHint}
          </EmptyState>
        }
        actions={
          <Input
            allowClear
            prefix={<SearchOutlined className="muted" aria-hidden />}
            placeholder={text.findPage}
            aria-label={text.findPage}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        }
      >
        {(rows) => (
          <DataTable
            rows={rows.filter(({ page, url }) => plain(`${page} ${url}`).includes(plain(search)))}
            columns={columns}
            rowKey={({ page }) => page}
            onRowClick={(row) => void navigate(linkTo(row))}
            exportName="heat-map-pages"
            pageSize={12}
          />
        )}
      </Panel>
      <TrackedList report={tracked} />
    </Page>
  )
}
