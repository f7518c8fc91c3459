import { useState } from 'react'
import { rememberInAddress, useVisit } from '../routing/visit.js'

const LIST_PAGE_SIZE = 6

export interface Listing {
  paging: { pageNum: number; pageSize: number }
  /** Empty for all. */
  typeCode: string
  setPage: (pageNum: number) => void
  setTypeCode: (typeCode: string) => void
}

/** A list's page and filter, kept in the address. Values there that make no sense are ignored. */
export function useListing(typeCount = 0): Listing {
  const { query } = useVisit()
  const [state, setState] = useState(() => {
    const [page, type] = ['page', 'type'].map((name) => Number(/^[1-9]\d{0,3}$/.exec(query.get(name) ?? '')?.[0]))
    return { pageNum: page || 1, typeCode: type && type <= typeCount ? String(type) : '' }
  })
  function change(pageNum: number, typeCode: string) {
    setState({ pageNum, typeCode })
    rememberInAddress({ type: typeCode, page: pageNum > 1 ? String(pageNum) : '' })
  }
  return {
    paging: { pageNum: state.pageNum, pageSize: LIST_PAGE_SIZE },
    typeCode: state.typeCode,
    setPage: (pageNum) => change(pageNum, state.typeCode),
    setTypeCode: (typeCode) => change(1, typeCode),
  }
}
