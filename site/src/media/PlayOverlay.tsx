import { t } from 'i18next'
import type { ReactNode } from 'react'
import { openOverlay, type Video } from '../routing/entries.js'
import { Icon } from '../ui/Icon.js'

/** A play button in the middle of an `ImageView`. */
export function PlayOverlay(video: Video): ReactNode {
  return (
    <button
      type="button"
      className="play-overlay"
      aria-label={t('video.playTitled', { title: video.title })}
      onClick={() => openOverlay({ video })}
    >
      <Icon name="play" />
    </button>
  )
}
