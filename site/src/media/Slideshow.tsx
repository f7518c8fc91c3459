import { t } from 'i18next'
import { useEffect, useState, type ReactNode } from 'react'
import type { Banner } from '../../../protocol/content.js'
import { CAROUSEL_INTERVAL_MS } from '../constants.js'
import { Link } from '../routing/Link.js'
import { openOverlay } from '../routing/entries.js'
import { prefersReducedMotion } from '../routing/scroll.js'
import { useOverlay } from '../routing/visit.js'
import { Icon } from '../ui/Icon.js'
import { BASE_PATH } from '../routing/base.js'

export function Slideshow({ banners }: { banners: Banner[] }): ReactNode {
  const [current, setCurrent] = useState(0)
  const [paused, setPaused] = useState(prefersReducedMotion)
  // Turning the slide would take the keyboard's focus away with it.
  const [focused, setFocused] = useState(false)
  const covered = useOverlay()
  const turning = banners.length > 1 && !paused && !focused && !covered

  useEffect(() => {
    if (!turning) return
    const timer = setTimeout(() => setCurrent((current + 1) % banners.length), CAROUSEL_INTERVAL_MS)
    return () => clearTimeout(timer)
  }, [turning, current, banners.length])

  return (
    <section className="banner" aria-label={t('banner.label')}>
      {banners.map(({ picInfo, title, subtitle, linkUrl, videoInfo }, index) => (
        <div
          key={index}
          className="slide"
          data-current={index === current}
          inert={index !== current}
          onFocus={(event) => setFocused(event.target.matches(':focus-visible'))}
          onBlur={() => setFocused(false)}
        >
          <img src={BASE_PATH + picInfo} alt="" fetchPriority={index ? 'low' : 'high'} />
          {linkUrl && <Link to={linkUrl} newTab className="slide-link" aria-label={title} />}
          <div className="frame banner-text">
            <h2>{title}</h2>
            <p>{subtitle}</p>
            {videoInfo && (
              <button
                type="button"
                className="play-button"
                onClick={() => openOverlay({ video: { src: videoInfo, title } })}
              >
                <Icon name="play" />
                {t('video.play')}
              </button>
            )}
          </div>
        </div>
      ))}
      {banners.length > 1 && (
        <div className="slide-controls">
          {banners.map(({ title }, index) => (
            <button
              key={index}
              type="button"
              className="slide-dot"
              aria-label={t('banner.show', { title })}
              aria-current={index === current}
              onClick={() => setCurrent(index)}
            />
          ))}
          <button
            type="button"
            aria-label={t(paused ? 'banner.resume' : 'banner.pause')}
            onClick={() => setPaused(!paused)}
          >
            <Icon name={paused ? 'play' : 'pause'} />
          </button>
        </div>
      )}
    </section>
  )
}
