import { useState } from 'react'
import { SEARCH_KEY_MAX, TOPICS, type Topic } from '../../../protocol/content.js'
import { rememberInAddress, useVisit } from '../routing/visit.js'

const LIST_PAGE_SIZE = 6

/** Each is empty or undefined for all. */
interface Filters {
  typeCode: string
  year?: number
  topic?: Topic
  key: string
}

export interface Listing extends Filters {
  paging: { pageNum: number; pageSize: number }
  /** The parameters of a call that takes a year, a topic and a keyword. */
  narrowed: Listing['paging'] & Pick<Filters, 'year' | 'topic' | 'key'>
  setPage: (pageNum: number) => void
  /** Goes back to the first page. */
  filter: (changes: Partial<Filters>) => void
}

/** A list's page and filters, kept in the address. Values there that make no sense are ignored. */
export function useListing(typeCount = 0): Listing {
  const { query } = useVisit()
  const [state, setState] = useState<Filters & { pageNum: number }>(() => {
    const typed = (name: string) => query.get(name)?.normalize('NFKC').trim() ?? ''
    const [page, type, year] = ['page', 'type', 'year'].map((name) => Number(/^[1-9]\d{0,3}$/.exec(typed(name))?.[0]))
    return {
      pageNum: page || 1,
      typeCode: type && type <= typeCount ? String(type) : '',
      year: year && year >= 1000 ? year : undefined,
      topic: TOPICS.find((topic) => topic === typed('topic').toLowerCase()),
      key: query.get('key')?.trim().slice(0, SEARCH_KEY_MAX) ?? '',
    }
  })
  function change(changes: Partial<typeof state>) {
    const next = { ...state, ...changes }
    setState(next)
    const { typeCode, year = '', topic = '', key, pageNum } = next
    rememberInAddress({ type: typeCode, year: String(year), topic, key, page: pageNum > 1 ? String(pageNum) : '' })
  }
  const { pageNum, typeCode, year, topic, key } = state
  const paging = { pageNum, pageSize: LIST_PAGE_SIZE }
  return {
    typeCode,
    year,
    topic,
    key,
    paging,
    narrowed: { ...paging, year, topic, key },
    setPage: (page) => change({ pageNum: page }),
    filter: (changes) => change({ ...changes, pageNum: 1 }),
  }
}
