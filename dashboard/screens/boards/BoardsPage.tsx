import { PlusOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Board } from '../../../protocol/boards.js'
import { api, DeleteButton, latest, Loaded, Page, useApi, useFormat, useMay, useScope } from '../../kit/index.js'
import './boards.css'
import { HowToPin } from './HowToPin.js'
import { useText } from './messages.js'
import { NameDialog } from './NameDialog.js'

export default function BoardsPage(): ReactNode {
  const text = useText()
  const { date } = useFormat()
  const scope = useScope()
  const canEdit = useMay('member')
  const path = `/projects/${scope.projectId}/boards`
  const listed = useApi<{ boards: Board[] }>(path)
  const [naming, setNaming] = useState<{ board?: Board }>()

  const card = (board: Board) => (
    <li key={board.id} className="panel board-card">
      <h2>
        <Link to={scope.link(`boards/${board.id}`)}>{board.name}</Link>
      </h2>
      <div className="board-sketch" aria-hidden>
        {board.tiles.slice(0, 6).map(({ id, width }) => (
          <i key={id} className={`tile-${width}`} />
        ))}
      </div>
      <div className="panel-hint">
        {text.tileCount(board.tiles.length)} · {text.madeOn(date(board.createdAt))}
      </div>
      {canEdit && (
        <div className="board-card-actions">
          <Button type="text" size="small" onClick={() => setNaming({ board })}>
            {text.rename}
          </Button>
          <DeleteButton
            question={text.deleteBoard(board.name)}
            detail={text.deleteBoardDetail}
            remove={() => api.delete(`${path}/${board.id}`)}
          />
        </div>
      )}
    </li>
  )

  const add = canEdit && (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setNaming({})}>
      {text.newBoard}
    </Button>
  )
  return (
    <Page title={text.title} description={text.description} actions={add}>
      <Loaded report={listed} isEmpty={({ boards }) => !boards.length} empty={<HowToPin title={text.none} />}>
        {({ boards }) => <ul className="board-cards">{boards.map(card)}</ul>}
      </Loaded>
      {naming && (
        <NameDialog
          board={naming.board && latest(naming.board, listed.data?.boards)}
          onClose={() => setNaming(undefined)}
        />
      )}
    </Page>
  )
}
