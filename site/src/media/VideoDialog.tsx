import { t } from 'i18next'
import { useLayoutEffect, useRef, type ReactNode, type VideoHTMLAttributes } from 'react'
import { Icon } from '../ui/Icon.js'
import { BASE_PATH } from '../routing/base.js'
import { closeOverlay, type Video } from '../routing/entries.js'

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

/**
 * Its button and Back close it, but not the backdrop or Escape. The button has the focus, so Enter does.
 * With `closedby="none"`, Android's back gesture is an ordinary Back.
 */
export function VideoDialog({ video }: { video: Video }): ReactNode {
  const ref = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    // Closing gives the focus back, which removal alone does not.
    return () => dialog?.close()
  }, [])

  function close() {
    ref.current?.querySelector('video')?.pause()
    ref.current?.close()
  }

  return (
    <dialog
      ref={ref}
      className="video-dialog"
      aria-label={video.title}
      closedby="none"
      onCancel={(event) => event.preventDefault()}
      onClose={(event) => event.currentTarget.open || closeOverlay()}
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
