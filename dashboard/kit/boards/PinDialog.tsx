import { Alert, App, Form, Input, Select } from 'antd'
import { useEffect, type ReactNode } from 'react'
import { useHref, useNavigate } from 'react-router-dom'
import { TILES_MAX, type Board, type ListedBoard, type TileSubject } from '../../../protocol/boards.js'
import { LABEL_MAX } from '../../../protocol/limits.js'
import { filtersText, questionTitle } from '../../../protocol/questionText.js'
import { useSubjectName } from '../explore/useNames.js'
import { api, FormDialog, Loaded, useApi, useFieldNames, useLanguage, useScope, useWords } from '../index.js'
import { useBoardText } from './messages.js'

const NEW = 'new'
const NOTICE_SECONDS = 8

interface Values {
  boardId?: string
  name: string
  title?: string
}

function BoardFields({ boards }: { boards: ListedBoard[] }) {
  const text = useBoardText()
  const words = useWords()
  const form = Form.useFormInstance<Values>()
  const boardId = Form.useWatch('boardId', form)
  const chosen = boards.find(({ id }) => id === boardId)
  const fallback = boards.at(-1)?.id ?? NEW
  useEffect(() => {
    if (!form.getFieldValue('boardId')) form.setFieldValue('boardId', fallback)
  }, [form, fallback])

  const options = [
    ...boards.map(({ id, name }) => ({ value: id, label: name })),
    { value: NEW, label: `+ ${text.newBoard}` },
  ]
  const hasRoom = async () => {
    if (chosen && chosen.tiles.length >= TILES_MAX) throw new Error(text.boardFull)
  }
  return (
    <>
      <Form.Item name="boardId" label={text.board} hidden={!boards.length} rules={[{ validator: hasRoom }]}>
        <Select options={options} showSearch={{ optionFilterProp: 'label' }} />
      </Form.Item>
      {boardId === NEW && (
        <Form.Item
          name="name"
          label={text.boardName}
          rules={[{ required: true, whitespace: true, message: words.required }]}
        >
          <Input autoFocus maxLength={LABEL_MAX} autoComplete="off" />
        </Form.Item>
      )}
      {chosen?.shared && (
        <Form.Item>
          <Alert type="info" showIcon title={text.sharedWarning} />
        </Form.Item>
      )}
    </>
  )
}

export function PinDialog({ subject, onClose }: { subject: TileSubject; onClose: () => void }): ReactNode {
  const text = useBoardText()
  const language = useLanguage()
  const { labels } = useFieldNames()
  const { message } = App.useApp()
  const scope = useScope()
  const navigate = useNavigate()
  const root = useHref('/').replace(/\/$/, '')
  const path = `/projects/${scope.projectId}/boards`
  const listed = useApi<{ boards: ListedBoard[] }>(path)
  const subjectName = useSubjectName('question' in subject ? subject.question : {})
  const { filters } = 'question' in subject ? subject.question : subject

  async function pin({ boardId, name, title }: Values): Promise<Pick<Board, 'id' | 'name'>> {
    const tile = { ...subject, title }
    if (!boardId || boardId === NEW) return api.post<Board>(path, { name, tiles: [tile] })
    await api.post(`${path}/${boardId}/tiles`, tile)
    return listed.data!.boards.find(({ id }) => id === boardId)!
  }

  function offerLink({ id, name }: Pick<Board, 'id' | 'name'>) {
    // The tile has the filters now. Left in the top bar, they would narrow the board's other tiles too.
    const to = scope.link(`boards/${id}`, { filters: undefined, bots: undefined })
    const link = (
      <a
        href={root + to}
        onClick={(event) => {
          if (event.ctrlKey || event.metaKey) return
          event.preventDefault()
          close()
          void navigate(to)
        }}
      >
        {text.openBoard}
      </a>
    )
    const close = message.success({
      content: (
        <>
          {text.pinned(name)} {link}
        </>
      ),
      duration: NOTICE_SECONDS,
    })
  }

  return (
    <FormDialog title={text.pinTitle} submitLabel={text.pin} submit={pin} onDone={offerLink} onClose={onClose}>
      <Loaded report={listed} height={72}>
        {({ boards }) => <BoardFields boards={boards} />}
      </Loaded>
      <Form.Item name="title" label={labels.title} extra={text.titleHint}>
        <Input
          maxLength={LABEL_MAX}
          autoComplete="off"
          placeholder={'question' in subject ? questionTitle(subject.question, language, subjectName) : undefined}
        />
      </Form.Item>
      {filters.length > 0 && (
        <Form.Item>
          <div className="muted">{text.keepsFilters(filtersText(filters, language))}</div>
        </Form.Item>
      )}
    </FormDialog>
  )
}
