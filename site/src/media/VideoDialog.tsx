import { t } from 'i18next'
import { useEffect, useRef, type ReactNode, type VideoHTMLAttributes } from 'react'
import { Icon } from '../ui/Icon.js'
import { BASE_PATH } from '../routing/base.js'

export interface Video {
  src: string
  title: string
}

export function VideoPlayer({
  src,
  poster,
  ...rest
}: VideoHTMLAttributes<HTMLVideoElement> & { src: string }): ReactNode {
  return (
    <video
      controls
      playsInline
      controlsList="nodownload noremoteplayback noplaybackrate"
      disableRemotePlayback
      src={BASE_PATH + src}
      poster={poster && BASE_PATH + poster}
      {...rest}
    />
  )
}

/** Only its button closes it: not the backdrop, nor Escape. The button has the focus, so Enter does. */
export function VideoDialog({ video, onClose }: { video: Video; onClose: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal()
  }, [])

  function close() {
    dialog.current?.querySelector('video')?.pause()
    dialog.current?.close()
  }

  return (
    <dialog
      ref={dialog}
      className="video-dialog"
      aria-label={video.title}
      closedby="none"
      onCancel={(event) => event.preventDefault()}
      onClose={onClose}
    >
      <div>
        <strong>{video.title}</strong>
        <button type="button" className="icon-button" aria-label={t('video.close')} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      <VideoPlayer src={video.src} autoPlay />
    </dialog>
  )
}
