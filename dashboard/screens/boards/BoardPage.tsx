import { LayoutOutlined, SendOutlined, ShareAltOutlined } from '@ant-design/icons'
import { Alert, Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useNavigate, useParams } from 'react-router-dom'
import type { Board, BoardDigests, BoardLink } from '../../../protocol/boards.js'
import { SECOND_MS } from '../../../protocol/limits.js'
import { api, ApiError, DeleteButton, EmptyState, Loaded, Page, Panel } from '../../kit/index.js'
import { useApi, useMay, useScope } from '../../kit/index.js'
import './boards.css'
import { DigestsDialog, isTroubled } from './DigestsDialog.js'
import { HowToPin } from './HowToPin.js'
import { useText } from './messages.js'
import { NameDialog } from './NameDialog.js'
import { ShareDialog } from './ShareDialog.js'
import { Tiles } from './Tiles.js'

/** Others' pins, and what became of a digest, show without a reload. */
const FOLLOW = { refreshMs: 30 * SECOND_MS }

function BoardView({ board, path }: { board: Board; path: string }) {
  const text = useText()
  const scope = useScope()
  const navigate = useNavigate()
  const canEdit = useMay('member')
  const canShare = useMay('admin')
  const link = useApi<{ link: BoardLink | null }>(`${path}/link`, {}, { enabled: canShare })
  const digests = useApi<BoardDigests>(`${path}/digests`, {}, FOLLOW)
  const [isArranging, setArranging] = useState(false)
  const [dialog, setDialog] = useState<'name' | 'share' | 'digests'>()
  const close = () => setDialog(undefined)
  const digestCount = digests.data?.digests.length ?? 0

  const whileArranging = (
    <>
      <Button type="text" size="small" onClick={() => setDialog('name')}>
        {text.rename}
      </Button>
      <DeleteButton
        label={text.deleteThis}
        question={text.deleteBoard(board.name)}
        detail={text.deleteBoardDetail}
        remove={() => api.delete(path).then(() => navigate(scope.link('boards'), { replace: true }))}
      />
    </>
  )
  const otherwise = (
    <>
      {canShare && (
        <Button icon={<ShareAltOutlined aria-hidden />} onClick={() => setDialog('share')}>
          {link.data?.link ? text.shared : text.share}
        </Button>
      )}
      {(canEdit || digestCount > 0) && (
        <Button icon={<SendOutlined aria-hidden />} onClick={() => setDialog('digests')}>
          {text.digests}
          {digestCount > 0 && <span className="muted">{digestCount}</span>}
        </Button>
      )}
    </>
  )
  const actions = (
    <>
      {isArranging ? whileArranging : otherwise}
      {canEdit && (
        <Button
          type={isArranging ? 'primary' : 'default'}
          icon={!isArranging && <LayoutOutlined aria-hidden />}
          onClick={() => setArranging(!isArranging)}
        >
          {isArranging ? text.done : text.arrange}
        </Button>
      )}
    </>
  )

  return (
    <Page
      title={board.name}
      description={board.tiles.length > 0 && (isArranging ? text.arrangeHint : text.againstBefore)}
      back={{ path: 'boards', label: text.title }}
      actions={actions}
    >
      {digests.data?.digests.some(isTroubled) && (
        <Alert
          type="warning"
          showIcon
          title={text.undelivered}
          action={
            <Button size="small" onClick={() => setDialog('digests')}>
              {text.seeWhy}
            </Button>
          }
        />
      )}
      {board.tiles.length ? <Tiles board={board} isArranging={isArranging} /> : <HowToPin title={text.noTiles} />}
      {dialog === 'name' && <NameDialog board={board} onClose={close} />}
      {dialog === 'share' && <ShareDialog path={`${path}/link`} link={link} onClose={close} />}
      {dialog === 'digests' && <DigestsDialog path={`${path}/digests`} report={digests} onClose={close} />}
    </Page>
  )
}

export default function BoardPage(): ReactNode {
  const text = useText()
  const { boardId = '' } = useParams()
  const path = `/projects/${useScope().projectId}/boards/${encodeURIComponent(boardId)}`
  const found = useApi<Board>(path, {}, FOLLOW)
  const isGone = found.error instanceof ApiError && found.error.status === 404
  if (found.data && !isGone) return <BoardView key={path} board={found.data} path={path} />
  return (
    <Page title={text.title} back={{ path: 'boards', label: text.title }}>
      <Panel>{isGone ? <EmptyState title={text.gone} /> : <Loaded report={found}>{() => null}</Loaded>}</Panel>
    </Page>
  )
}
