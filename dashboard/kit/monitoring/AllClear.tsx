import { CheckOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { EmptyState } from '../index.js'

/** For a list whose emptiness is good news. */
export function AllClear({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="tone-good">
      <EmptyState title={title} icon={<CheckOutlined />}>
        {children}
      </EmptyState>
    </div>
  )
}
