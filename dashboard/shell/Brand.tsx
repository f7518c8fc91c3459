import type { ReactNode } from 'react'

export function Brand(): ReactNode {
  return (
    <span className="brand">
      <img src={`${import.meta.env.BASE_URL}logo.svg`} alt="" width={28} height={28} />
      Watchpost
    </span>
  )
}
