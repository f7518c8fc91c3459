import { t } from 'i18next'
import type { ReactNode } from 'react'
import { useContent } from '../api/useContent.js'
import { Loaded } from '../loading/Loaded.js'
import { Link } from '../routing/Link.js'
import { Icon } from '../ui/Icon.js'
import { ArticleRows } from './ArticleRows.js'

export function HomeNews(): ReactNode {
  return (
    <div className="home-news">
      <Loaded load={useContent('/home/getHomeNews')}>
        {(articles) => <ArticleRows articles={articles.slice(0, 4)} pictures />}
      </Loaded>
      <Link to="/companyDynamic" className="button-quiet">
        {t('allNews')}
        <Icon name="arrow" />
      </Link>
    </div>
  )
}
