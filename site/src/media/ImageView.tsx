import { t } from 'i18next'
import { useState, type ReactNode } from 'react'
import { Icon } from '../ui/Icon.js'
import { BASE_PATH } from '../routing/base.js'

interface ImageViewProps {
  src?: string
  isCollect?: 0 | 1
  children?: ReactNode
}

/** Pictures here illustrate the text beside them, so they have no text of their own. */
export function ImageView({ src, isCollect, children }: ImageViewProps): ReactNode {
  const [broken, setBroken] = useState<string>()
  return (
    <div className="image-view">
      {src && src !== broken ? (
        <img src={BASE_PATH + src} alt="" loading="lazy" draggable={false} onError={() => setBroken(src)} />
      ) : (
        <span className="no-image">
          <Icon name="picture" />
          {t('image.none')}
        </span>
      )}
      {isCollect === 1 && <span className="collection-badge">{t('image.collection')}</span>}
      {children}
    </div>
  )
}
