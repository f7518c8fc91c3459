import type { ReactNode } from 'react'

const PATHS = {
  left: 'm15 5-7 7 7 7',
  right: 'm9 5 7 7-7 7',
  down: 'm5 9 7 7 7-7',
  arrow: 'M4 12h16m-6-6 6 6-6 6',
  outward: 'M7 17 17 7M8 7h9v9',
  close: 'm5 5 14 14M19 5 5 19',
  check: 'm5 13 4 4L19 7',
  play: 'M8 5v14l11-7z',
  pause: 'M9 6v12m6-12v12',
  search: 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zm5 12 5 5',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 0c-5 5-5 13 0 18 5-5 5-13 0-18zM3 12h18',
  download: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  picture: 'M3 5h18v14H3zm0 11 5-5 5 5 3-3 5 5M16 9h.01',
}

/** Decoration: whatever holds an icon has its own label. */
export function Icon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
