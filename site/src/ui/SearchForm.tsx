import { t } from 'i18next'
import { useState, type FormEvent, type ReactNode } from 'react'
import { navigate } from '../routing/visit.js'
import { Icon } from './Icon.js'

export function SearchForm({ label, initial = '' }: { label: string; initial?: string }): ReactNode {
  const [text, setText] = useState(initial)
  function onSubmit(event: FormEvent) {
    event.preventDefault()
    navigate(text.trim() ? `/search?${new URLSearchParams({ key: text.trim() })}` : '/search')
  }
  return (
    <form className="search-form" role="search" aria-label={label} onSubmit={onSubmit}>
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button aria-label={t('search.submit')}>
        <Icon name="search" />
      </button>
    </form>
  )
}
