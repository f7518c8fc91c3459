import { t } from 'i18next'
import { useRef, useState, type ReactNode } from 'react'
import { SITE_LANGUAGES } from '../../../protocol/siteRoutes.js'
import { currentLanguage } from '../i18n/language.js'
import { hrefOf } from '../routing/visit.js'
import { Icon } from '../ui/Icon.js'

const NAMES = { 'zh-CN': '简体中文', en: 'English' }

/** The other language opens on the same page. */
export function LanguagePicker(): ReactNode {
  const [open, setOpen] = useState(false)
  const button = useRef<HTMLButtonElement>(null)
  return (
    <div
      className="language-picker"
      onBlur={(event) => !event.currentTarget.contains(event.relatedTarget) && setOpen(false)}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return
        setOpen(false)
        button.current?.focus()
      }}
    >
      <button ref={button} type="button" aria-expanded={open} title={t('nav:language')} onClick={() => setOpen(!open)}>
        <Icon name="globe" />
        <span lang="zh-CN">中文</span>/<span lang="en">EN</span>
      </button>
      {open && (
        // Safari gives a clicked link no focus, so the list would close on the blur, before the click.
        <ul onMouseDown={(event) => event.preventDefault()}>
          {SITE_LANGUAGES.map((language) => (
            <li key={language}>
              <a
                href={hrefOf(location.hash.slice(1) || '/', language)}
                lang={language}
                hrefLang={language}
                aria-current={language === currentLanguage() || undefined}
                onClick={() => setOpen(false)}
              >
                {NAMES[language]}
              </a>
            </li>
          ))}
        </ul>
      )}
    </div>
  )
}
