import { t } from 'i18next'
import { useState, type ReactNode } from 'react'
import { Icon } from '../ui/Icon.js'
import { VideoDialog, type Video } from './VideoDialog.js'

/** A play button in the middle of an `ImageView`. */
export function PlayOverlay(video: Video): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        className="play-overlay"
        aria-label={t('video.playTitled', { title: video.title })}
        onClick={() => setOpen(true)}
      >
        <Icon name="play" />
      </button>
      {open && <VideoDialog video={video} onClose={() => setOpen(false)} />}
    </>
  )
}
