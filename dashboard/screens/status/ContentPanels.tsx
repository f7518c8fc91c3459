import { Alert } from 'antd'
import type { ReactNode } from 'react'
import type { ContentPlace, ContentStatus } from '../../../protocol/contentStatus.js'
import { Badge, DataTable, Panel, useFormat, useLanguage } from '../../kit/index.js'
import { useText } from './contentMessages.js'
import './content.css'

const PAGE_SIZE = 5

const numbered = <Row,>(rows: Row[]) => rows.map((row, index) => ({ ...row, key: String(index) }))

function Place({ file, line }: ContentPlace): ReactNode {
  const text = useText()
  return (
    <>
      <code>{file}</code> {line && <span className="muted status-line">{text.line(line)}</span>}
    </>
  )
}

/** What the website's editors need to know about their files. */
export function ContentPanels({ content }: { content: ContentStatus }): ReactNode {
  const text = useText()
  const language = useLanguage()
  const { number } = useFormat()
  const { mistakeCount, noteCount, problems, scheduledCount, scheduled, timeZone } = content
  const rest = (listed: number, all: number) => (listed < all ? text.onlyFirst(number(listed)) : '')
  return (
    <>
      <Alert
        showIcon
        type={mistakeCount ? 'warning' : 'success'}
        title={mistakeCount ? text.mistakes(mistakeCount, number(mistakeCount)) : text.noMistakes}
      />
      {problems.length > 0 && (
        <Panel flush title={text.problems} hint={text.problemsHint + rest(problems.length, mistakeCount + noteCount)}>
          <DataTable
            rows={numbered(problems)}
            rowKey={({ key }) => key}
            pageSize={PAGE_SIZE}
            columns={[
              {
                title: text.whereAndWhat,
                render: ({ file, line, field, message, cost, isMistake }) => (
                  <div className="status-problem">
                    <div>
                      <Badge tone={isMistake ? 'bad' : 'muted'}>{isMistake ? text.mistake : text.note}</Badge>{' '}
                      <Place file={file} line={line} />
                    </div>
                    <div>
                      {field ? (
                        <>
                          <code>{field}</code>{' '}
                        </>
                      ) : line ? (
                        text.thisLine
                      ) : (
                        text.thisFile
                      )}
                      {message[language]}
                    </div>
                    <div className="muted">{cost[language]}</div>
                  </div>
                ),
              },
            ]}
          />
        </Panel>
      )}
      {scheduled.length > 0 && (
        <Panel
          flush
          title={text.scheduled}
          hint={text.scheduledHint(timeZone) + rest(scheduled.length, scheduledCount)}
        >
          <DataTable
            rows={numbered(scheduled)}
            rowKey={({ key }) => key}
            pageSize={PAGE_SIZE}
            columns={[
              { title: text.appearsOn, value: ({ date }) => date, width: 116 },
              {
                title: text.item,
                render: ({ title, file, line }) => (
                  <div className="status-problem">
                    {title && <div>{title[language]}</div>}
                    <div>
                      <Place file={file} line={line} />
                    </div>
                  </div>
                ),
              },
            ]}
          />
        </Panel>
      )}
    </>
  )
}
