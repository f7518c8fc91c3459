import type { ReactNode } from 'react'
import { DASHBOARD_ROOT } from '../kit/addresses.js'

export function Brand(): ReactNode {
  return (
    <span className="brand">
      <img src={`${DASHBOARD_ROOT}/logo.svg`} alt="" width={28} height={28} />
      Watchpost
    </span>
  )
}
